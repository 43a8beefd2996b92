// The GM's pod: Back and Next on top, the buzzer between them, and a socket for each seat at the back.

include <enclosure.scad>

part = "shell"; // [shell, base]

gm_size = [150, 92];
gm_buttons = [["BACK", -38], ["NEXT", 38]];
gm_button_y = -6;
socket_pitch = [29, 21];

// Seats 1 to 4 above 5 to 8, left to right as seen from behind. Outwards is +z.
module at_socket(seat)
    translate([(1.5 - (seat - 1) % 4) * socket_pitch.x - 4, gm_size.y / 2, 12 + (seat <= 4 ? socket_pitch.y : 0)])
        rotate([90, 0, 180]) children();

module at_gm_buttons() for (button = gm_buttons) translate([button[1], gm_button_y, pod_height]) children();

module at_buzzer() translate([0, gm_button_y, pod_height - top]) children();

module at_trunk_notches() for (n = [-1 : 1]) translate([-gm_size.x / 2, n * (trunk_cable + 3)]) rotate(90) children();

module gm_pod_shell() difference() {
    union() {
        shell(gm_size);
        at_buzzer() translate([0, 0, -6]) difference() {
            cylinder(d = buzzer_diameter + 4, h = 6 + nudge);
            translate([0, 0, -1]) cylinder(d = buzzer_diameter + hole_play, h = 8);
        }
    }
    at_buzzer() cylinder(d = 3, h = 3 * top, center = true);
    for (button = gm_buttons) translate([button[1], gm_button_y]) {
        button_hole();
        translate([0, -27, pod_height]) lettering(button[0], 7);
    }
    for (seat = [1 : 8]) at_socket(seat) {
        cylinder(d = socket_thread + hole_play, h = 3 * wall, center = true);
        translate([-12, 0]) lettering(str(seat), 6);
    }
    at_trunk_notches() cable_notch(trunk_cable);
}

module gm_pod_base() base_plate(gm_size);

if (part == "shell") shell_on_bed() gm_pod_shell();
else base_on_bed() gm_pod_base();
