// Rough stand-ins for what is bought, for the fit check and the guide's pictures. None is printed.

include <sizes.scad>

module box(from, size) translate(from) cube(size);
module rod(diameter, from_z, to_z) translate([0, 0, from_z]) cylinder(d = diameter, h = to_z - from_z);

// The panel's outer face is at z = 0, here and for the socket.
module button_body() {
    color("White") rod(button_bezel, 0, 3.5);
    color("Gold") rod(25, 3.5, 7);
    color("White") rod(button_thread, 8 - button_depth, 0);
    color("Silver") for (x = [-8, -3, 3, 8]) box([x - 0.3, -1.4, -button_depth], [0.6, 2.8, 8]);
}

module button_screw_ring() color("DimGray") difference() {
    rod(button_ring, -top - 7, -top);
    rod(button_thread, -20, 0);
}

module socket() color("Silver") {
    difference() {
        union() { rod(15, 0, 1.5); rod(socket_thread, -wall - socket_depth + 5, 7); }
        rod(9.5, 2, 8);
    }
    rod(socket_nut, -wall - 3, -wall, $fn = 6);
    for (angle = [45 : 90 : 315]) rotate(angle) translate([2.7, 0]) rod(1.4, -wall - socket_depth, 6);
}

module plug() color("Gainsboro") { rod(plug_diameter, 2, 10); rod(12, 10, 30); }

module buzzer() color("#222") rod(buzzer_diameter, -buzzer_height, 0);

module holed_board(size, holes, diameter) difference() {
    cube(size);
    for (hole = holes) translate(hole) rod(diameter, -1, 3);
}

// The board's underside is at z = 0.
module pi() {
    color("SeaGreen") holed_board(pi_board, pi_holes, 2.7);
    color("DimGray") box([-2.5, 22, -1.6], [15, 12, 1.6]);  // card
    color("DimGray") box([8, 8, -2.5], [48, 40, 2.5]);      // whatever else stands out below
    color("White") for (pin = [[3.5, 9.5], [61.5, 46.5]]) translate(pin) rod(5, -4, 10);  // the cooler's
    translate([0, 0, pi_board.z]) {
        color("Silver") {
            box([66.7, 2.2, 0], [21.3, 16, 13.5]);
            for (y = [29, 47]) box([70.5, y - 7, 0], [17.5, 14, 16]);
            for (x = [11.2, 25.8, 39.2]) box([x - 4, -1, 0], [8, 7.5, 3.3]);
        }
        color("#222") box([7.1, 50, 0], [50.8, 5, 11]);
        color("LightSteelBlue") box([7, 18, 0], [54, 29, 10]);  // cooler
        color("Wheat") for (x = [48.7, 54.8]) box([x - 1.5, 1, 0], [3, 15.5, 4]);
    }
}

module pi_plugs() for (x = [11.2, 25.8]) box([x - 6, -32, pi_board.z - 2.5], [12, 30, 8]);

// The corner by the camera sockets gets only a nut, as a standoff there would stand in the ribbon's way.
module standoffs() color("Goldenrod") for (hole = pi_holes) translate(hole)
    rod(5.4, pi_board.z, pi_board.z + (hole == pi_holes[1] ? 2 : hat_gap), $fn = 6);

// From the Pi's camera socket, under the HAT and over the Ethernet socket. Points are x and z from the Pi's corner.
module ribbon() {
    path = [[54.8, 6], [55.5, 13], [59, 16], [72, 16.5], [84, 26], [96, 26], [101, 18], [101, 4], [104, 0], [111, -1]];
    color("DarkOrange") for (n = [1 : len(path) - 1]) hull()
        for (point = [path[n - 1], path[n]]) translate([point[0], 3, point[1]]) cube([0.4, 12, 0.4]);
}

module hat() translate([0, 0, pi_board.z + hat_gap]) {
    color("WhiteSmoke") holed_board([65, 56.5, 1.6], pi_holes, 2.7);
    color("#222") box([20.7, 18, 1.6], [22.9, 10, 8]);
    color("Goldenrod") for (x = [0 : 19], y = [51.2, 53.8]) box([8.1 + 2.54 * x, y - 0.3, -5], [0.6, 0.6, 10]);
}

// The lens's side of the board is at z = 0, and the lens points down.
module camera() {
    corner = [camera_ribbon_edge, -camera_board.y / 2];
    color("SeaGreen") translate(corner) holed_board(camera_board, [for (hole = camera_holes) hole - corner], 2.2);
    color("Wheat") box([camera_ribbon_edge, -10, camera_board.z], [5.7, 20, 2.8]);
    color("#222") {
        box([-camera_block / 2, -camera_block / 2, -4], [camera_block, camera_block, 4]);
        box([camera_block / 2, -4.5, -2], [8, 9, 2]);
        rod(5.8, -camera_lens_height, 0);
    }
}

// The Wide module's 102 by 67 degrees, which take in the standard one's.
module camera_view() translate([0, 0, -camera_lens_height]) mirror([0, 0, 1])
    linear_extrude(30, scale = [1 + 60 * tan(67 / 2) / 6, 1 + 60 * tan(102 / 2) / 6]) square(6, center = true);

module arm_nut() color("Silver") difference() {
    rod(arm_nut_flats / cos(30), 0, arm_nut_height, $fn = 6);
    rod(arm_thread, -1, 9);
}

// Its platform is at z = 0.
module arm_head() {
    color("Silver") rod(arm_thread, 0, 5.5);
    color("#333") { rod(28, -6, 0); rod(8, -16, -6); translate([0, 0, -24]) sphere(11); }
}
