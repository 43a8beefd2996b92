// Whatever a printed part and the bought parts both occupy. It should be nothing.

include <sizes.scad>
use <bought_parts.scad>
use <button_pod.scad>
use <gm_pod.scad>
use <mount.scad>

assembly = "mount"; // [button_pod, gm_pod, mount]

module button() { button_body(); button_screw_ring(); }

// OpenSCAD refuses to export nothing, so there is always this cubic millimetre.
translate([500, 0, 0]) cube(1);

if (assembly == "button_pod") intersection() {
    union() { button_pod_shell(); button_pod_base(); }
    at_pod_button() button();
}

if (assembly == "gm_pod") {
    intersection() {
        union() { gm_pod_shell(); gm_pod_base(); }
        union() {
            at_gm_buttons() button();
            at_buzzer() buzzer();
            for (seat = [1 : 8]) at_socket(seat) { socket(); plug(); }
        }
    }
    intersection() {
        at_gm_buttons() button();
        for (seat = [1 : 8]) at_socket(seat) socket();
    }
}

if (assembly == "mount") {
    intersection() {
        mount();
        union() {
            at_pi() { pi(); pi_plugs(); }
            at_camera() { camera(); camera_view(); }
            at_nut() arm_nut();
        }
    }
    intersection() { ribbon(); standoffs(); }
}
