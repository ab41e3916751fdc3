package main

func rustCanyon() []sprite { return bridges() }
