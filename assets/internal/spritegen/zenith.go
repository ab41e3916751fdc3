package main

func zenith() []sprite { return nil }
