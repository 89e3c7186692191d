// SPDX-License-Identifier: MIT
// The attributes are a TileVertex and a Tile; program.c supplies the version and the constants.

uniform mat4 rotation;
uniform mat4 projection;
uniform float size;
uniform float radius; // of the bevel

in vec4 vertex;
in vec4 centre_shade;
in vec4 right_light;
in vec4 down_twist;
in vec4 paint;
in vec4 decoration;

out vec3 normal;
out vec2 spot; // -0.5 to 0.5 across a piece
out float sheen;
flat out vec4 sticker;
flat out vec2 shade_light;
#ifdef DECORATED
out vec2 emblem_spot;
out vec2 picture_spot;
flat out vec3 layers;
#endif

void main()
{
  vec2 extent = vec2(length(right_light.xyz), length(down_twist.xyz));
  vec3 right = right_light.xyz / extent.x;
  vec3 down = down_twist.xyz / extent.y;
  mat3 frame = mat3(right, down, cross(down, right));
  vec3 bend = normalize(vec3(vertex.zw, 1.0));
  vec3 local = vec3(vertex.xy * (extent - radius), -radius) + radius * bend;
  vec4 seen = rotation * vec4(centre_shade.xyz + frame * local, 1.0);

  gl_Position = projection * seen;
  normal = mat3(rotation) * (frame * bend);
  spot = local.xy * size / 2.0;
  sticker = paint;
  shade_light = vec2(centre_shade.w, right_light.w);
  // A broad lamp to the upper left: what is nearer to it is a little paler.
  sheen = 0.025 + 0.04 * dot(seen.xyz, vec3(-0.5, 0.7, 0.3));

#ifdef DECORATED
  float angle = down_twist.w * radians(90.0);
  float row = floor((decoration.w + 0.5) / size);

  emblem_spot = mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * spot + 0.5;
  picture_spot = (vec2(decoration.w - row * size, row) + emblem_spot) / size;
  layers = decoration.xyz;
#endif
}
