// The world's colours. See Scenery in art/scenery.py.
uniform vec4 look[9];

#define NIGHT look[0]
#define GLOW look[1]
#define LEFT_CLOUD look[2]
#define RIGHT_CLOUD look[3]
#define HORIZON look[4]
#define LAND look[5]
#define FLOOR look[6]
#define ACCENT look[7]
#define WORLD int(look[8].x)
