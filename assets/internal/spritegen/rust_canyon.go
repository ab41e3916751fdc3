package main

func rustCanyon() []sprite { return nil }
