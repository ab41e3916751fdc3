package main

func galeWarning() []sprite { return nil }
