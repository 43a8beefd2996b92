// The guide's pictures.

include <sizes.scad>
use <shapes.scad>
use <boards.scad>
use <bought_parts.scad>
use <button_pod.scad>
use <cover.scad>
use <gm_pod.scad>
use <mount.scad>

scene = "kit";
view = [55, 0, 25];     // the camera's rotation, which the labels turn to face

module dark() color("#4a6299") render(convexity = 8) children();
module pale() color("#fff6e0") children();

// Lies at the bottom of a wall's lettering, which flat shading would otherwise hide.
module wall_paint(y, size, z) pale() translate([0, y - 0.55, z]) cube([size.x, 0.2, size.y], center = true);

// Names the origin. The offset is on the screen, and the label floats in front of everything.
module label(line, offset, size = 4.6) color("#1c2230") rotate(view) up(150) linear_extrude(0.1) {
    circle(0.9);
    hull() { circle(0.2); translate(offset) circle(0.2); }
    translate(offset + [sign(offset.x) * 2, 0])
        text(line, size = size, font = "Liberation Sans", halign = offset.x < 0 ? "right" : "left", valign = "center");
}

module wire(points) for (n = [1 : len(points) - 1]) hull()
    for (point = [points[n - 1], points[n]]) translate(point) sphere(0.9, $fn = 8);

// From an XH socket at the origin, up to two tabs.
module wire_pair(tabs) for (n = [0, 1]) color(["#222", "Red"][n]) {
    foot = [2.5 * n - 1.25, 0, board_thickness + xh_height];
    wire([foot, tabs[n] - [0, 0, 12], tabs[n]]);
    translate(tabs[n]) cube([2.6, 4.4, 10], center = true);
}

module button() up(pod_height) { button_body(); button_screw_ring(); }

module button_pod_top(seat) {
    dark() button_pod_body();
    pale() button_pod_face(seat);
    wall_paint(44, [50, 18], 37);
    button();
}

module gm_pod_top() {
    dark() gm_pod_body();
    pale() gm_pod_face();
    wall_paint(46, [135, 22], 36);
    color("#16202f") up(pod_height - top - 1) cube([26, 40, 0.2], center = true);  // the dark inside, behind the spade
    at_gm_buttons() button();
}

module button_pod_bottom() { dark() button_pod_base(); at_pod_board() pod_board(); }
module gm_pod_bottom() { dark() gm_pod_base(); at_hub() hub(); }
module button_pod(seat) { button_pod_top(seat); button_pod_bottom(); }
module gm_pod() { gm_pod_top(); gm_pod_bottom(); }
module coloured_cover() { dark() cover_body(); pale() cover_face(); }

module filled_mount() {
    dark() mount();
    at_nut() arm_nut();
    at_camera() camera();
    at_pi() { pi(); standoffs(); ribbon(); }
}

module overhead() {
    filled_mount();
    at_pi_board() pi_board();
    at_pi() coloured_cover();
}

if (scene == "kit") {
    translate([-134, -12]) rotate(8) button_pod(1);
    gm_pod();
    translate([136, -12]) rotate(14) button_pod(2);
    translate([-85, 150, 30]) overhead();
}

if (scene == "print-bed") {
    translate([-125, 58]) face_down(pod_height) { dark() button_pod_body(); pale() button_pod_face(1); }
    translate([-125, -70]) up(base) dark() button_pod_base();
    translate([10, 58]) face_down(pod_height) { dark() gm_pod_body(); pale() gm_pod_face(); }
    translate([10, -70]) up(base) dark() gm_pod_base();
    translate([180, -80]) rotate(90) dark() mount();
    translate([215, 70]) face_down(cover_height()) coloured_cover();
}

if (scene == "mount-apart") {
    dark() mount();
    at_nut() up(38) { arm_nut(); up(3) label("1/4-inch nut", [-22, 14]); }
    at_camera() up(24) { camera(); translate([-7, 0, 4]) label("Ribbon's socket", [14, 28]); }
    at_pi() up(42) {
        pi();
        up(14) standoffs();
        translate([3.5, 52.5, 28]) label("Three standoffs", [-14, 6]);
        translate([61.5, 3.5, 17]) label("One plain nut", [42, 34]);
        translate([54.8, 4, 5]) label("CAM/DISP", [2, 58]);
    }
    for (hole = pi_holes) translate(hole) up(-26) color("Silver") { rod(4.5, -2, 0); rod(2.5, 0, long_screw); }
    translate([3.5, 3.5, -22]) label("M2.5 × 16", [-12, -4]);
}

if (scene == "cover-apart") {
    filled_mount();
    at_pi_board() up(26) {
        pi_board();
        translate([-4, 8, 8]) label("Trunk's socket", [-16, 6]);
        translate([56, 14, 1]) label("Cut corner, over the ribbon", [42, 22]);
    }
    at_pi() up(88) {
        coloured_cover();
        at_cover_screws() up(cover_height() + 22) color("Silver") { rod(4.5, 0, 2); rod(2.5, -long_screw, 0); }
        translate([3.5, 52.5, cover_height() + 23]) label("M2.5 × 16", [-14, 2]);
        translate([17, 44, cover_height()]) label("Window on the 5 V light", [66, 30]);
    }
}

if (scene == "gm-pod") {
    lift = 70;
    tab_z = lift + pod_height - button_depth;
    gm_pod_bottom();
    up(lift) gm_pod_top();
    for (pair = [["J10", -47, "BACK", [-62, -22]], ["J9", 47, "NEXT", [40, -32]]]) {
        socket = on_hub(pair[0]);
        translate(socket) up(board_lift) {
            wire_pair([for (x = [-3, 3]) [pair[1] + x - socket.x, -socket.y, tab_z - board_lift]]);
            up(8) label(pair[2], pair[3]);
        }
    }
    translate(on_hub("D10")) up(board_top + 1) label("5 V light", [52, -16]);
    translate(on_hub("J11")) up(board_top + 6) label("Trunk", [-20, 8]);
}

if (scene == "button-pod") {
    lift = 42;
    tab_z = lift + pod_height - button_depth - board_lift;
    button_pod_bottom();
    up(lift) { button(); up(pod_height - top - 4) translate([19, 0]) label("Ring, inside the shell", [16, 14], 3.6); }
    at_pod_board() for (pair = [["J2", [-8, -3], "LAMP", [-32, 4]], ["J3", [3, 8], "SWITCH", [34, 2]]]) {
        socket = centre_of(part_named(pod_parts, pair[0]));
        translate(socket) {
            wire_pair([for (x = pair[1]) [17 + x - socket.x, -5.5 - socket.y, tab_z]]);
            up(6) label(pair[2], pair[3], 3.6);
        }
    }
    translate([-3, -2.2, tab_z + board_lift - 3]) label("The board's + to the lamp's +", [-18, -14], 3.6);
    translate([125, 35, 10]) button_pod(1);
}

if (scene == "plugs") {
    gm_pod();
    at_hub() {
        translate([-18, 0]) trunk_plug(hub_parts);
        patch_plugs([part_named(hub_parts, "J1"), part_named(hub_parts, "J2")]);
        translate([-50, 28, 18]) label("Trunk, from the Pi board", [6, 38], 5.5);
        translate([137.75, 131, 8]) label("To seat 1's pod", [-10, -16], 5.5);
    }
    translate([150, 0]) { button_pod(1); at_pod_board() patch_plugs(pod_parts); }
}

if (scene == "mount") {
    overhead();
    at_nut() up(-2) { arm_head(); up(-24) label("The arm's ball head", [20, -8]); }
    at_pi_board() trunk_plug(pi_board_parts);
    at_saddle() {
        color("DarkOrange") rotate([90, 0, 90]) slab(-1.25, 1.25) difference() {
            offset(1) tie_path();
            tie_path();
        }
        up(trunk_hood.z + 1) label("Cable tie, through the saddle", [-6, 34]);
    }
    at_pi() {
        translate([11.2, -1, 3]) label("Power", [4, -22]);
        translate([25.8, -1, 3]) label("HDMI", [14, -18]);
    }
}

module tie_path() hull() {
    translate([-trunk_hood.y / 2, 0]) square([trunk_hood.y, trunk_hood.z]);
    translate([-20, -6]) square([40, 1]);
}
