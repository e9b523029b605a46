package main

import (
	"strconv"
	"testing"
	"time"
)

// BenchmarkVisit times a first visit in a browser that has an empty cache, and the size of what it fetches.
func BenchmarkVisit(b *testing.B) {
	for name, start := range map[string]func(testing.TB) visitor{
		"Firefox":  inFirefox,
		"Chromium": func(t testing.TB) visitor { v, _ := inChromium(t); return v },
	} {
		b.Run(name, func(b *testing.B) {
			sums := map[string]float64{}
			for b.Loop() {
				for unit, value := range measureVisit(start(b)) {
					sums[unit] += value
				}
			}
			for unit, sum := range sums {
				b.ReportMetric(sum/float64(b.N), unit)
			}
			b.ReportMetric(0, "ns/op") // which is mostly the browser's start
		})
	}
}

func measureVisit(v visitor) map[string]float64 {
	measured := map[string]float64{}
	measure := func(unit string, work func()) {
		start := time.Now()
		work()
		measured[unit] = time.Since(start).Seconds()
	}
	v.Open(v.url)
	measured["s/film"] = v.seconds(`performance.getEntriesByType("navigation")[0].loadEventStart`) // which waits for the player
	v.set("discs", "3")
	measured["s/controls"] = v.seconds("performance.now()")
	measure("s/change", func() { v.set("discs", "5") })
	measure("s/7-discs", func() { v.set("discs", "7") })
	measured["MB"] = v.megabytes(v)
	v.set("discs", "4")
	measure("s/lesson", func() { v.download("hanoi-lesson.zip") })
	v.pick("python")
	measure("s/first-run", v.run)
	measured["MB/python"] = v.megabytes(v)
	v.Open("about:blank") // the browser lasts until the benchmark ends
	return measured
}

// seconds returns a time that the page gives in milliseconds.
func (v visitor) seconds(expression string) float64 {
	milliseconds, err := strconv.ParseFloat(v.Value("String("+expression+")"), 64)
	if err != nil {
		v.Fatal(err)
	}
	return milliseconds / 1000
}
