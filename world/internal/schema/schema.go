// Package schema makes the JSON Schema of mission files. The keys, with their types, limits and defaults, come from a
// survey of the compiler, and their descriptions from docs/mission-format.md. The game does not link it, but ships its
// output, assets/mission.schema.json.
package schema

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"wingmates/world/internal/script"
	"wingmates/world/internal/tomltree"
)

// A schema is the part of JSON Schema's draft 7 that is needed here.
type schema struct {
	Draft       string          `json:"$schema,omitempty"`
	Ref         string          `json:"$ref,omitempty"`
	Title       string          `json:"title,omitempty"`
	Description string          `json:"description,omitempty"`
	Type        types           `json:"type,omitempty"`
	Default     json.RawMessage `json:"default,omitempty"`
	Enum        []string        `json:"enum,omitempty"`
	Minimum     json.Number     `json:"minimum,omitempty"`
	Maximum     json.Number     `json:"maximum,omitempty"`
	MaxLength   int             `json:"maxLength,omitempty"`

	Items    *schema `json:"items,omitempty"`
	MinItems int     `json:"minItems,omitempty"`
	MaxItems int     `json:"maxItems,omitempty"`

	Properties   map[string]*schema  `json:"properties,omitzero"`
	Patterns     map[string]*schema  `json:"patternProperties,omitempty"`
	Others       json.RawMessage     `json:"additionalProperties,omitempty"`
	Required     []string            `json:"required,omitempty"`
	Dependencies map[string][]string `json:"dependencies,omitempty"`

	AllOf []*schema `json:"allOf,omitempty"`
	AnyOf []*schema `json:"anyOf,omitempty"`
	Not   *schema   `json:"not,omitempty"`
	If    *schema   `json:"if,omitempty"`
	Then  *schema   `json:"then,omitempty"`
	Else  *schema   `json:"else,omitempty"`

	Definitions map[string]*schema `json:"definitions,omitempty"`
}

type types []string

func (t types) MarshalJSON() ([]byte, error) {
	if len(t) == 1 {
		return json.Marshal(t[0])
	}
	return json.Marshal([]string(t))
}

type generator struct {
	manual      manual
	definitions map[string]*schema
	inlined     map[string]bool // the forms that may stand in place of a name
	mistakes    []error
}

// Generate returns the schema. It fails if the manual and the compiler differ on a table's keys, or on a default.
func Generate(survey script.Survey, manualText string) ([]byte, error) {
	g := generator{manual: readManual(manualText), definitions: map[string]*schema{}, inlined: map[string]bool{}}
	for _, what := range slices.Sorted(maps.Keys(survey)) {
		g.definitions[what] = g.form(what, survey[what])
	}
	for what := range g.inlined {
		g.definitions[what+inline] = inlineForm(what, *g.definitions[what])
	}
	root := g.definitions[script.FileForm]
	delete(g.definitions, script.FileForm)
	root.Draft, root.Title = "http://json-schema.org/draft-07/schema#", "Wingmates mission"
	root.Type, root.Definitions = types{"object"}, g.definitions

	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "\t")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(root)
	return text.Bytes(), errors.Join(append(g.mistakes, g.manual.unused(), err)...)
}

// form names no type, so it lets a list or a name pass, and the key that refers to it says which will do.
// With anyOf instead, an editor would mark a whole list of waves for one wrong key.
func (g *generator) form(what string, form *script.Form) *schema {
	s := &schema{Properties: map[string]*schema{}, Others: json.RawMessage("false")}
	for _, name := range slices.Sorted(maps.Keys(form.Keys)) {
		key := *form.Keys[name]
		if slices.ContainsFunc(form.Required, func(group []string) bool { return slices.Contains(group, name) && len(group) == 1 }) {
			key.Default = ""
		}
		words, err := g.manual.describe(what, name, key.Default)
		g.mistakes = append(g.mistakes, err)
		s.Properties[name] = g.key(&key, words)
	}
	needs := requirements(form)
	if needs != nil {
		s.If, s.Then = &schema{Type: types{"object"}}, needs
		if form.Keys["like"] != nil { // what it lacks may be in the definition that it is like
			s.If.Not = &schema{Required: []string{"like"}}
		}
	}
	return s
}

const inline = "-inline"

// inlineForm checks the same as the form. Where Taplo should offer names, it would mix in the values of all its properties.
func inlineForm(what string, form schema) *schema {
	form.Patterns = map[string]*schema{}
	for name := range form.Properties {
		form.Patterns["^"+name+"$"] = ref(what + "/properties/" + name)
	}
	form.Properties = nil
	return &form
}

// requirements asks for the first key of a group if it has none of them, as the compiler does. It may return nil.
func requirements(form *script.Form) *schema {
	if len(form.Required)+len(form.Implied) == 0 {
		return nil
	}
	s := &schema{Dependencies: map[string][]string{}}
	for _, group := range form.Required {
		if len(group) == 1 {
			s.Required = append(s.Required, group[0])
			continue
		}
		others := &schema{}
		for _, name := range group[1:] {
			others.AnyOf = append(others.AnyOf, &schema{Required: []string{name}})
		}
		s.AllOf = append(s.AllOf, &schema{If: others, Else: &schema{Required: group[:1]}})
	}
	for name, needed := range form.Implied {
		s.Dependencies[name] = []string{needed}
	}
	return s
}

func (g *generator) key(k *script.Key, words string) *schema {
	var s *schema
	switch k.Takes {
	case script.Number:
		s = orList(number(k), number(k), script.Grades)
		s.MinItems = script.Grades
		words += fmt.Sprintf("\n\nFrom %s to %s%s.", s.Minimum, s.Maximum, k.Unit)
	case script.Flag:
		s = &schema{Type: types{"boolean"}}
	case script.Text:
		s = orList(text(k), text(k), k.Items)
	case script.Choice:
		s = choice(k)
	case script.Name:
		s = &schema{Type: types{"string"}, AllOf: []*schema{g.offer(k)}}
	case script.Definition:
		s = &schema{Type: types{"string", "object"}, AllOf: []*schema{ref(k.Kind + inline), g.offer(k)}}
		g.inlined[k.Kind] = true
	case script.Table:
		item := table(k)
		item.Description = words
		item.Items = ref(k.Kind) // no table has items, but Taplo takes one index too many on its way into a list
		s = orList(table(k), item, k.Items)
	case script.NamedTables:
		each, err := json.Marshal(table(k))
		g.mistakes = append(g.mistakes, err)
		s = &schema{Type: types{"object"}, Others: each}
	}
	s.Description, s.Default = words, json.RawMessage(k.Default)
	if s.AllOf != nil {
		// Taplo's hover skips a schema that has allOf, and reads its members. Its completion lists the members'
		// keys five levels deep, by the thousand, unless the schema has properties of its own.
		s.AllOf = append(s.AllOf, &schema{Description: words, Type: s.Type, Items: s.Items})
		s.Properties, s.Items = map[string]*schema{}, nil
	}
	return s
}

// orList lets s be a list of up to so many items too.
func orList(s, item *schema, most int) *schema {
	if most > 0 {
		s.Type, s.Items, s.MaxItems = append(s.Type, "array"), item, most
	}
	return s
}

func number(k *script.Key) *schema {
	s := &schema{Type: types{"number"}, Minimum: decimal(k.Least), Maximum: decimal(k.Most)}
	if k.Whole {
		s.Type = types{"integer"}
	}
	return s
}

func decimal(thousandths int64) json.Number {
	return json.Number(strconv.FormatFloat(float64(thousandths)/tomltree.One, 'f', -1, 64))
}

func text(k *script.Key) *schema { return &schema{Type: types{"string"}, MaxLength: k.Length} }

func table(k *script.Key) *schema {
	return &schema{Type: types{"object"}, AllOf: []*schema{ref(k.Kind)}}
}

func choice(k *script.Key) *schema {
	one := &schema{Type: types{"string"}, Enum: k.Names}
	if k.Items == 0 {
		return one
	}
	return orList(&schema{Type: one.Type, AnyOf: []*schema{one, {Not: &schema{Type: one.Type}}}}, one, k.Items)
}

// offer has an editor suggest the built-in names, and refuses nothing.
func (g *generator) offer(k *script.Key) *schema {
	name := k.Kind + "-names"
	g.definitions[name] = &schema{AnyOf: []*schema{{Enum: k.Names}, {Type: types{"string", "object"}}}}
	return ref(name)
}

func ref(definition string) *schema { return &schema{Ref: "#/definitions/" + definition} }
