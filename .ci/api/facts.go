package main

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// These constants are documented to rise, so their values are no promise.
var rising = []string{"net.Protocol", "input.ActionCount"}

// lister collects facts. It follows the names into every type of the project's that they lead to,
// exported or not, since a program can use the fields and methods of any value that it is given.
type lister struct {
	facts []string
	names map[*types.Named]string // for each type that has been met, as a program would call it
	queue []*types.Named
}

// factsOf returns what a program may rely on in packages, sorted.
func factsOf(packages []*types.Package) []string {
	l := &lister{names: map[*types.Named]string{}}
	var exported []types.Object
	for _, p := range packages {
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				exported = append(exported, object)
			}
		}
	}
	// An internal type is known by its alias, so that it is free to move.
	for _, object := range exported {
		_, isType := object.(*types.TypeName)
		if named, ok := types.Unalias(object.Type()).(*types.Named); ok && isType && l.names[named] == "" {
			l.meet(named, fullName(object))
		}
	}
	for _, object := range exported {
		l.declare(object)
	}
	for i := 0; i < len(l.queue); i++ {
		l.describe(l.queue[i])
	}
	slices.Sort(l.facts)
	return slices.Compact(l.facts)
}

func fullName(object types.Object) string { return object.Pkg().Name() + "." + object.Name() }

func (l *lister) meet(t *types.Named, name string) {
	l.names[t], l.queue = name, append(l.queue, t)
}

func (l *lister) add(words ...string) {
	l.facts = append(l.facts, strings.TrimSpace(strings.Join(words, " ")))
}

func (l *lister) declare(object types.Object) {
	name, spelt := fullName(object), l.spell(object.Type())
	switch object := object.(type) {
	case *types.Const:
		l.add(name, "const", spelt)
		if !slices.Contains(rising, name) {
			l.add(name, "=", object.Val().ExactString())
		}
	case *types.Var:
		l.add(name, "var", spelt)
	case *types.Func:
		l.add(name, spelt)
	case *types.TypeName:
		if spelt != name {
			l.add(name, "is", spelt)
		}
	}
}

func (l *lister) describe(t *types.Named) {
	name := l.names[t]
	if types.Comparable(t) {
		l.add(name, "comparable")
	}
	switch u := t.Underlying().(type) {
	case *types.Struct:
		l.add(name, "struct")
		l.describeFields(name, u)
	default: // for an interface that is all of its methods, since one more would break those who implement it
		l.add(name, l.spell(u))
	}
	ofValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if m := method.Obj(); m.Exported() {
			l.add(name+"."+m.Name(), l.spell(m.Type()))
			if ofValue.Lookup(m.Pkg(), m.Name()) != nil {
				l.add(name+"."+m.Name(), "of a value")
			}
		}
	}
}

func (l *lister) describeFields(owner string, s *types.Struct) {
	for i := range s.NumFields() {
		field := s.Field(i)
		if field.Exported() {
			l.add(owner+"."+field.Name(), "field", l.spell(field.Type()), s.Tag(i))
		}
		if promoted, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() {
			l.describeFields(owner, promoted)
		}
	}
}

// spell writes a type without the names of parameters, which are free to change.
func (l *lister) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if p := t.Obj().Pkg(); p == nil || !strings.HasPrefix(p.Path(), "wingmates/") {
			return t.String()
		}
		if l.names[t] == "" {
			l.meet(t, "("+strings.ToLower(t.Obj().Name())+")") // no program can name it
		}
		return l.names[t]
	case *types.Pointer:
		return "*" + l.spell(t.Elem())
	case *types.Slice:
		return "[]" + l.spell(t.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), l.spell(t.Elem()))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", l.spell(t.Key()), l.spell(t.Elem()))
	case *types.Signature:
		params := l.spellAll(t.Params())
		if t.Variadic() {
			params += "..."
		}
		return fmt.Sprintf("func(%s) (%s)", params, l.spellAll(t.Results()))
	case *types.Interface:
		var methods []string
		for m := range t.Methods() {
			methods = append(methods, m.Name()+" "+l.spell(m.Type()))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	default:
		return t.String()
	}
}

func (l *lister) spellAll(list *types.Tuple) string {
	var spelt []string
	for v := range list.Variables() {
		spelt = append(spelt, l.spell(v.Type()))
	}
	return strings.Join(spelt, ", ")
}
