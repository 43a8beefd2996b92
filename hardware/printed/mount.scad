// Carries the Pi and the camera on a desk arm's 1/4-inch screw. It prints and hangs flat side down.
// The camera lies on top and looks through a window, so that the plate guards the lens and needs no support.

include <sizes.scad>

plate = 4;
pi_lift = 6;        // room for the card slot and the cooler's pins
camera_lift = 3;    // brings the lens level with the plate's underside
nut_floor = 2;      // thin, as an arm's screw is only about 5 mm long
nut_place = [-22, 28];
lens_place = [120, 9];  // in line with the Pi's camera sockets, so that the ribbon does not twist

module at_pi() translate([0, 0, plate + pi_lift]) children();
module at_camera() translate([lens_place.x, lens_place.y, plate + camera_lift]) children();
module at_nut() translate([nut_place.x, nut_place.y, nut_floor]) children();

module rounded(from, to) translate(from + [4, 4]) offset(4) square(to - from - [8, 8]);

module plate_outline() difference() {
    union() {
        rounded([-36, -2], [68, 58]);
        hull() {
            rounded([56, -2], [68, 58]);
            rounded(lens_place + [-14, -17], lens_place + [18, 17]);
        }
    }
    rounded([12, 15], [53, 41]);  // air for the Pi
    // Cable ties go through these and round the edge, clear of the arm's platform
    for (x = [-29, -15], y = [5, 51]) translate([x, y]) square([5, 2.5], center = true);
}

module mount() difference() {
    union() {
        linear_extrude(plate) plate_outline();
        translate(nut_place) cylinder(d1 = 26, d2 = 20, h = nut_floor + arm_nut_height);
        for (hole = pi_holes) translate(hole) cylinder(d = 5.8, h = plate + pi_lift);
        for (hole = camera_holes) translate(lens_place + hole) cylinder(d = 4.4, h = plate + camera_lift);
    }
    for (hole = pi_holes) translate(hole) cylinder(d = 2.5 + hole_play, h = 40, center = true);
    for (hole = camera_holes) translate(lens_place + hole) cylinder(d = 2 + hole_play, h = 40, center = true);
    translate(lens_place) cube([camera_block + 4, camera_block + 4, 40], center = true);
    at_nut() {
        cylinder(d = arm_thread + 2 * hole_play, h = 40, center = true);
        cylinder(d = (arm_nut_flats + hole_play) / cos(30), h = 20, $fn = 6);
    }
}

mount();
