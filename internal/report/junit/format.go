// Package junit writes a run as JUnit XML.
package junit

import (
	"encoding/xml"
	"strconv"
	"time"
)

type testsuites struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	counts
	Time   seconds     `xml:"time,attr"`
	Suites []testsuite `xml:"testsuite"`
}

type testsuite struct {
	Name string `xml:"name,attr"`
	File string `xml:"file,attr"`
	counts
	Time      seconds    `xml:"time,attr"`
	Timestamp string     `xml:"timestamp,attr"`
	Cases     []testcase `xml:"testcase"`
	Warnings  *output    `xml:"system-err"`
}

type counts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type testcase struct {
	Name      string    `xml:"name,attr"`
	Classname string    `xml:"classname,attr"`
	File      string    `xml:"file,attr"`
	Line      int       `xml:"line,attr"`
	Time      seconds   `xml:"time,attr"`
	Failure   *problem  `xml:"failure"`
	Error     *problem  `xml:"error"`
	Skipped   *struct{} `xml:"skipped"`
	Output    *output   `xml:"system-out"`
}

// CDATA keeps line breaks and quotes readable, but escapes nothing: all text in
// it must have passed through package layout.
type problem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr"`
	Text    string `xml:",cdata"`
}

type output struct {
	Text string `xml:",cdata"`
}

type seconds time.Duration

func (s seconds) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, time.Duration(s).Seconds(), 'f', 3, 64), nil
}
