package main

func glassDesert() []sprite { return nil }
