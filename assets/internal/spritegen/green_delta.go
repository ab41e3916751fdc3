package main

func greenDelta() []sprite { return nil }
