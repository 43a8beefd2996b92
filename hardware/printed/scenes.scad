// The guide's pictures.

include <sizes.scad>
use <bought_parts.scad>
use <button_pod.scad>
use <gm_pod.scad>
use <mount.scad>

scene = "kit";

module printed() color("#6f8fc0") children();
module up(z) translate([0, 0, z]) children();

// Lies within the top face and shows only at the bottom of the lettering, which flat shading would otherwise hide.
module paint(y, width) color("#16202f") translate([0, y, pod_height - 0.55]) cube([width, 12, 0.2], center = true);

module button(apart) {
    up(apart * 1.6) button_body();
    up(-apart * 1.9) button_screw_ring();
}

module button_pod(seat, apart = 0) {
    printed() render() button_pod_shell(seat);
    paint(-21.5, 12);
    at_pod_button() button(apart);
    up(-apart * 1.7) printed() render() button_pod_base();
}

module gm_pod(apart = 0) {
    printed() render() gm_pod_shell();
    paint(-33, 115);
    color("#16202f") for (seat = [1 : 8]) at_socket(seat) translate([-12, 0, -0.55]) cube([7, 9, 0.2], center = true);
    at_gm_buttons() button(apart);
    at_buzzer() up(-apart * 2) buzzer();
    for (seat = [1 : 8]) at_socket(seat) socket();
    up(-apart * 2.2) printed() render() gm_pod_base();
}

module overhead(apart = 0) {
    printed() render() mount();
    at_nut() up(apart * 0.8) arm_nut();
    at_nut() up(-2 - apart * 0.6) arm_head();
    at_camera() up(apart * 0.8) camera();
    at_pi() up(apart) { pi(); up(apart * 0.5) { standoffs(); up(apart * 0.6) hat(); } }
    if (apart == 0) at_pi() ribbon();
}

if (scene == "kit") {
    translate([-130, 0, 0]) button_pod(1);
    gm_pod();
    translate([140, -25, 20]) overhead();
}

if (scene == "print-bed") printed() {
    translate([-125, 50]) render() up(pod_height) rotate([0, 180, 0]) button_pod_shell(1);
    translate([-125, -45]) render() rotate([0, 180, 0]) button_pod_base();
    translate([0, 62]) render() up(pod_height) rotate([0, 180, 0]) gm_pod_shell();
    translate([0, -58]) render() rotate([0, 180, 0]) gm_pod_base();
    translate([160, -55]) rotate(90) render() mount();
}

if (scene == "pi-stack") { pi(); standoffs(); hat(); }
if (scene == "button-pod") { button_pod(1, apart = 30); translate([105, 45, -20]) button_pod(1); }
if (scene == "gm-pod") gm_pod(apart = 32);
if (scene == "mount-apart") overhead(apart = 26);
if (scene == "mount") overhead();
