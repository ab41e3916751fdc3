package render

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// The ground's shader does all that a sky does to it in the one pass that draws it. See lighting.
const (
	groundSource = `//kage:unit pixels
package main

func Fragment(_ vec4, at vec2, light vec4, haze vec4) vec4 {
	c := texel(at)
	c = mix(c, vec3(dot(c, vec3(0.3, 0.59, 0.11))), haze.a)
	return vec4(c*light.rgb+haze.rgb, 1) * light.a
}
`
	nearestTexel = `
func texel(at vec2) vec3 { return imageSrc0UnsafeAt(at).rgb }
`
	filteredTexel = `
func texel(at vec2) vec3 {
	a, z, share := at-0.5, at+0.5, fract(at+0.5)
	above := mix(imageSrc0UnsafeAt(a).rgb, imageSrc0UnsafeAt(vec2(z.x, a.y)).rgb, share.x)
	below := mix(imageSrc0UnsafeAt(vec2(a.x, z.y)).rgb, imageSrc0UnsafeAt(z).rgb, share.x)
	return mix(above, below, share.y)
}
`
)

// groundShaders has the shader for filtered ground, and for unfiltered.
var groundShaders = map[bool]func() *ebiten.Shader{
	true: compiledOnce(groundSource + filteredTexel), false: compiledOnce(groundSource + nearestTexel),
}

// washShader reads no texture.
var washShader = compiledOnce(`//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, color vec4) vec4 { return color }
`)

func compiledOnce(source string) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		shader, err := ebiten.NewShader([]byte(source))
		if err != nil {
			panic(err) // the source is a constant
		}
		return shader
	})
}
