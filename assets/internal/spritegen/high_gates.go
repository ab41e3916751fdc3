package main

func highGates() []sprite { return nil }
