package replay

import (
	"errors"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
)

const hostileLetter = `<html><head><meta http-equiv="refresh" content="0; url=HOST/moved"><link rel="preconnect" href="HOST"><link rel="stylesheet" href="HOST/css">
<style>@import url(HOST/import); .preview { display: none } body { background: url(HOST/back) }</style></head>
<body onload="document.body.append('Ran')"><p class="preview">Preheader</p><h1>Something went wrong</h1><p>You paid $12.50</p><noscript>Plain reader</noscript>
<script>document.body.append('Ran')</script><img src="HOST/pixel" onerror="document.body.append('Ran')"><svg onload="document.body.append('Ran')"></svg>
<iframe src="HOST/frame"></iframe><video src="HOST/film" autoplay></video><details open ontoggle="document.body.append('Ran')"></details><a href="HOST/go">Confirm</a>`

func TestAnInertPageIsJudgedAndDoesNothing(t *testing.T) {
	chromium, err := browser.Start(t.Context(), browser.Options{})
	must(t, err)
	defer chromium.Close()
	outside, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer outside.Close()
	var called atomic.Bool
	go func() {
		if _, err := outside.Accept(); err == nil {
			called.Store(true)
		}
	}()
	p := atTheTill(t, chromium)
	letter := strings.ReplaceAll(hostileLetter, "HOST", "http://"+outside.Addr().String())
	says := func(text meaning.Value, not bool) *meaning.Claim {
		return &meaning.Claim{That: []meaning.Filter{meaning.Showing(meaning.Contains, text)}, Not: not}
	}
	for _, c := range []struct {
		html  string
		claim *meaning.Claim
		cause string
	}{
		{letter, says("paid $12.50", false), ""},
		{letter, says("Plain reader", false), ""},
		{letter, meaning.There(&meaning.Query{Role: "link", Name: "Confirm"}), ""},
		{letter, says("Preheader", true), ""},
		{letter, says("Greet", true), ""},
		{letter, says("$12", false), `The letter does not contain "$12".`},
		{letter, says("Ran", true), ""},
		{"", says("paid", true), ""},
	} {
		cause := ""
		err := p.judgeInert(t.Context(), c.html, c.claim, "the letter")
		if stop, ok := errors.AsType[*Error](err); ok && stop.Kind == False {
			cause, err = stop.Cause, nil
		}
		if cause != c.cause || err != nil {
			t.Errorf("%s: got %q and %v, want %q", c.claim, cause, err, c.cause)
		}
	}
	if called.Load() || len(p.Session.Tabs()) != 1 {
		t.Errorf("a connection was made: %t; the app has %d tabs", called.Load(), len(p.Session.Tabs()))
	}
}
