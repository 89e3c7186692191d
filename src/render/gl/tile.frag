// SPDX-License-Identifier: MIT

in vec3 normal;
in vec2 spot;
in float sheen;
flat in vec4 sticker;
flat in vec2 shade_light;
#ifdef DECORATED
uniform sampler2DArray emblems;
uniform sampler2DArray pictures;
in vec2 emblem_spot;
in vec2 picture_spot;
flat in vec3 layers; // emblem, marked, picture
#endif

out vec4 colour;

// The direction half way between the eye and the lamp.
const vec3 GLINT = vec3(-0.17, 0.42, 0.89);

#ifdef DECORATED
// Cairo made the textures, so they are premultiplied, with blue first.
vec3 cover(vec3 under, vec4 texel, float strength)
{
  return under * (1.0 - texel.a * strength) + texel.bgr * strength;
}

vec3 decorate(vec3 paint)
{
  paint = cover(paint, texture(pictures, vec3(picture_spot, layers.z)), step(0.0, layers.z));
  paint = cover(paint, texture(emblems, vec3(emblem_spot, layers.x)), step(0.0, layers.x));
  return cover(paint, texture(emblems, vec3(spot + 0.5, WARNING_LAYER)), layers.y);
}
#else
vec3 decorate(vec3 paint)
{
  return paint;
}
#endif

void main()
{
  vec3 n = normalize(normal);
  float glint = max(dot(n, GLINT), 0.0);
  float rim = 1.0 - abs(n.z);

  glint *= glint;
  glint *= glint;
  glint *= glint;

  float gloss = glint * glint * glint;
  float plastic = 0.06 + 0.03 * n.y + 0.07 * glint + 0.17 * gloss + 0.2 * rim * rim * rim;

  // The distance to the sticker's rounded edge gives it smooth sides at any scale.
  float edge = length(max(abs(spot) - (0.5 - INSET - ROUNDING), 0.0)) - ROUNDING;
  float blur = max(length(vec2(dFdx(edge), dFdy(edge))), 0.002);
  float inside = clamp(0.5 - edge / blur, 0.0, 1.0) * sticker.a;
  float lip = clamp(1.0 + edge / 0.05, 0.0, 1.0);
  vec3 paint = decorate(sticker.rgb) * (0.96 + sheen - 0.1 * lip * lip);

  paint = (paint + max(sheen, 0.0) * 0.6 + 0.06 * gloss) * shade_light.y;
  colour = vec4(mix(vec3(1.0, 1.0, 1.1) * plastic * shade_light.x, paint, inside), 1.0);
}
