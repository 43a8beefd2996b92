// The shell and base that both pods share. The shell's open side is at z = 0, and the base hangs below it.

include <sizes.scad>

chamfer = 2;
lettering_depth = 0.6;

function screw_places(size) = [for (x = [-1, 1], y = [-1, 1]) [x * (size.x / 2 - 7.5), y * (size.y / 2 - 7.5)]];

module outline(size, inset = 0) offset(corner - inset) square(size - [2, 2] * corner, center = true);

module shell(size) difference() {
    hull() {
        linear_extrude(pod_height - chamfer) outline(size);
        linear_extrude(pod_height) outline(size, chamfer);
    }
    translate([0, 0, -nudge]) linear_extrude(pod_height - top + nudge) difference() {
        outline(size, wall);
        for (place = screw_places(size)) translate(place) hull() {
            circle(4);
            translate([sign(place.x), sign(place.y)] * 4) circle(4);
        }
    }
    // Pilot holes for 3 mm self-tapping screws
    for (place = screw_places(size)) translate([place.x, place.y, -nudge]) cylinder(d = 2.6, h = 12);
}

module base_plate(size) translate([0, 0, -base]) difference() {
    linear_extrude(base) outline(size);
    for (place = screw_places(size)) translate([place.x, place.y, -nudge]) {
        cylinder(d = 3.4, h = base + 1);
        cylinder(d1 = 6.6, d2 = 3.4, h = 1.8);
    }
}

module button_hole() translate([0, 0, pod_height - top - 1]) cylinder(d = button_thread + hole_play, h = top + 2);

// Open towards the base, so that a cable goes in after it is soldered. It runs along y.
module cable_notch(diameter) rotate([90, 0, 0]) linear_extrude(4 * wall, center = true) hull() {
    translate([0, diameter / 2]) circle(d = diameter + hole_play);
    square([diameter + hole_play, nudge * 2], center = true);
}

module lettering(words, size) translate([0, 0, -lettering_depth]) linear_extrude(1)
    text(words, size = size, font = "Liberation Sans:style=Bold", halign = "center", valign = "center", $fn = 16);

// Top face on the bed, so that nothing needs support.
module shell_on_bed() translate([0, 0, pod_height]) rotate([0, 180, 0]) children();

// Inner face on the bed, so that the countersinks open upwards.
module base_on_bed() rotate([0, 180, 0]) children();
