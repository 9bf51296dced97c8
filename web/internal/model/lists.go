package model

import "slices"

// find returns the first item that matches, or else the zero value.
func find[T any](list []T, matches func(T) bool) (none T) {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		return list[i]
	}
	return none
}

// dropping returns a copy of a list with the unwanted items left out. It is nil if none remain, as an option that is not set is.
func dropping[List ~[]T, T any](list List, unwanted func(T) bool) List {
	kept := slices.DeleteFunc(slices.Clone(list), unwanted)
	return when(len(kept) > 0, kept)
}

func without[T comparable](list []T, unwanted T) []T {
	return dropping(list, func(item T) bool { return item == unwanted })
}
