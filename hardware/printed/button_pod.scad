// A player's pod: one lit button, with its cable leaving at the back.

include <enclosure.scad>

part = "shell"; // [shell, base]
seat = 1;       // [1:8]

pod_size = [60, 64];
pod_button = [0, 4];

module button_pod_shell(seat = 1) difference() {
    shell(pod_size);
    translate(pod_button) button_hole();
    translate([0, pod_size.y / 2]) cable_notch(pod_cable);
    translate([0, -21.5, pod_height]) lettering(str(seat), 9);
}

module button_pod_base() base_plate(pod_size);

module at_pod_button() translate([pod_button.x, pod_button.y, pod_height]) children();

if (part == "shell") shell_on_bed() button_pod_shell(seat);
else base_on_bed() button_pod_base();
