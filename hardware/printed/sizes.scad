// Every size that depends on a bought part or on your printer, in millimetres. Measure your parts, then edit here.

$fn = 48;
nudge = 0.01;           // keeps faces from coinciding
hole_play = 0.3;        // printed holes come out small

// Arcade button with a screw ring. The ring and the depth are upper limits.
button_thread = 30;
button_bezel = 34;
button_ring = 38;
button_depth = 40;      // from under the bezel to the tips of the tabs

// GX12 panel socket
socket_thread = 12;
socket_nut = 17.5;      // across corners
socket_depth = 14;      // behind the panel, with its solder cups
plug_diameter = 15.5;

buzzer_diameter = 12;
buzzer_height = 9.5;
pod_cable = 4.5;
trunk_cable = 6;

// Raspberry Pi 4 and 5, from the corner by the power socket
pi_board = [85, 56, 1.6];
pi_holes = [[3.5, 3.5], [61.5, 3.5], [3.5, 52.5], [61.5, 52.5]];
hat_gap = 16;

// Camera Modules 2 and 3, from the lens. The ribbon leaves towards -x.
camera_board = [24, 25, 1.1];
camera_ribbon_edge = -9.5;
camera_holes = [[0, -10.5], [0, 10.5], [12.5, -10.5], [12.5, 10.5]];
camera_block = 10.8;
camera_lens_height = 7;

// 1/4-20 UNC hex nut
arm_thread = 6.35;
arm_nut_flats = 11.1;
arm_nut_height = 5.6;

// Both pods
wall = 2.4;
top = 3;
base = 3;
corner = 12;
pod_height = button_depth + 8;  // the spare room lets wires bend under the tabs
