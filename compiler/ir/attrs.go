package ir

import "slices"

// An Attr is one attribute: nounwind, align 4, memory(none), sret(%T) or "key"="value".
type Attr struct {
	Key    string
	Value  string // a string attribute's value, or the text of the argument, without parentheses
	Type   *Type  // the argument of byval, sret and their like
	Quoted bool   // a string attribute
}

// An AttrSet holds the attributes of a function, its result or one parameter.
type AttrSet []Attr

// Find returns the attribute with that key.
func (s AttrSet) Find(key string) (Attr, bool) {
	if i := slices.IndexFunc(s, func(a Attr) bool { return a.Key == key }); i >= 0 {
		return s[i], true
	}
	return Attr{}, false
}

// Has reports whether the set has an attribute with that key.
func (s AttrSet) Has(key string) bool {
	_, ok := s.Find(key)
	return ok
}

// Attrs are all the attributes of a function or call. Its methods accept nil.
type Attrs struct {
	Function AttrSet
	Result   AttrSet
	Params   []AttrSet // may be shorter than the parameter list
}

// OfFunction returns the attributes of the function as a whole.
func (a *Attrs) OfFunction() AttrSet {
	if a == nil {
		return nil
	}
	return a.Function
}

// OfResult returns the attributes of the result.
func (a *Attrs) OfResult() AttrSet {
	if a == nil {
		return nil
	}
	return a.Result
}

// OfParam returns the attributes of parameter i.
func (a *Attrs) OfParam(i int) AttrSet {
	if a == nil || i >= len(a.Params) {
		return nil
	}
	return a.Params[i]
}

// Sets returns the function's attributes, the result's, and then those of each parameter.
func (a *Attrs) Sets() []AttrSet {
	if a == nil {
		return nil
	}
	return append([]AttrSet{a.Function, a.Result}, a.Params...)
}
