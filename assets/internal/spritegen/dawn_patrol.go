package main

func dawnPatrol() []sprite { return nil }
