package main

func longShadow() []sprite { return nil }
