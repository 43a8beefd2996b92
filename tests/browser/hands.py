"""What a person does on a page, in the page's own words."""

from playwright.sync_api import expect


def _in_front(page):
    """Looked up anew at each try, as a sheet may be just opening or closing."""
    return page.locator("#sheet[open], body:not(:has(#sheet[open]))")


def tap(page, *names):
    for name in names:
        _in_front(page).get_by_role("button", name=name, exact=True).click()


def open_tab(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def open_row(page, name):
    page.locator(".who:visible", has_text=name).first.click()


def fill_in(scope, fields):
    """True ticks a box, and anything else is typed or chosen."""
    for label, value in fields.items():
        control = scope.locator(f"xpath=.//label[normalize-space(text())='{label}']").locator("input, select")
        control = control.locator("visible=true").first
        if value is True:
            control.check()
        elif control.evaluate("node => node.tagName") == "SELECT":
            control.select_option(label=value)
        else:
            control.fill(str(value))


def complete(page, fields, button):
    sheet = page.locator("#sheet")
    fill_in(sheet, fields)
    sheet.get_by_role("button", name=button, exact=True).click()
    expect(sheet).to_be_hidden()


def answer(page, question, fields):
    panel = page.locator("#prompts .panel", has_text=question)
    if panel.evaluate("node => node.open === false"):
        panel.get_by_text(question).click()
    fill_in(panel, fields)
    panel.get_by_role("button", name="Done").click()
    expect(panel).to_have_count(0)
