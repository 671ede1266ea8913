package inbox

import (
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func opened(t *testing.T, o Options) *Inbox {
	t.Helper()
	in, release, err := Open(t.Context(), o)
	must(t, err)
	t.Cleanup(release)
	return in
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func send(address, text string, to ...string) error {
	client, err := smtp.Dial(address)
	if err != nil {
		return err
	}
	defer client.Close()
	return client.SendMail("app@example.com", to, strings.NewReader(text))
}

func subjects(t *testing.T, b *Mailbox, address string) (all []string) {
	t.Helper()
	deliveries, err := b.Deliveries(t.Context(), address)
	must(t, err)
	for _, d := range deliveries {
		letter, err := d.Read(t.Context())
		must(t, err)
		all = append(all, letter.Subject)
	}
	return all
}

func TestAMailboxHasWhatCameSinceAndNoOtherHasTaken(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	in := opened(t, Options{Listen: address})
	must(t, send(address, "Subject: Before\r\n\r\n", "ada@example.com"))
	// A second run of this process shares the port.
	first, second := in.Mailbox(t.Context()), opened(t, Options{Listen: address}).Mailbox(t.Context())
	must(t, send(address, "To: header@example.com\r\nSubject: Both\r\n\r\n"+strings.Repeat("long ", 2000), "Ada@Example.com", "blind@example.com"))

	deliveries, err := first.Deliveries(t.Context(), "ADA@example.com")
	must(t, err)
	rivals, err := second.Deliveries(t.Context(), "ada@example.com")
	must(t, err)
	if len(deliveries) != 1 || !first.Take(deliveries[0]) || second.Take(rivals[0]) {
		t.Fatalf("of %d deliveries, the first mailbox alone should take one", len(deliveries))
	}
	for to, want := range map[string][]string{"ada@example.com": nil, "header@example.com": nil, "blind@example.com": {"Both"}} {
		if got := subjects(t, second, to); !slices.Equal(got, want) {
			t.Errorf("%s has %q, want %q", to, got, want)
		}
	}
}

func TestAnAppMayUseSTARTTLSAndSignIn(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	box := opened(t, Options{Listen: address, StartTLS: true}).Mailbox(t.Context())
	for name, login := range map[string]sasl.Client{"login": sasl.NewLoginClient("app", "any"), "plain": sasl.NewPlainClient("", "app", "any")} {
		client, err := smtp.DialStartTLS(address, &tls.Config{InsecureSkipVerify: true})
		must(t, err)
		must(t, errors.Join(client.Auth(login), client.SendMail("app@example.com", []string{name + "@example.com"}, strings.NewReader("Subject: Hi\r\n\r\n")), client.Quit()))
		if got := subjects(t, box, name+"@example.com"); len(got) != 1 {
			t.Errorf("with %s, %q has come", name, got)
		}
	}
}

func TestAMailThatIsTooLargeIsRefusedAndNoted(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	box := opened(t, Options{Listen: address}).Mailbox(t.Context())
	err := send(address, "Subject: Large\r\n\r\n"+strings.Repeat(strings.Repeat("x", 1022)+"\r\n", LargestMail>>10), "ada@example.com")
	if refusal, ok := errors.AsType[*smtp.SMTPError](err); !ok || refusal.Code != 552 {
		t.Fatalf("the sender gets %v", err)
	}
	deliveries, err := box.Deliveries(t.Context(), "ada@example.com")
	must(t, err)
	if _, err := deliveries[0].Read(t.Context()); !errors.Is(err, errTooLarge) {
		t.Errorf("reading it gives %v", err)
	}
}

// pit answers as Mailpit's API does: newest first, a page at a time, with null for no addresses.
type pit struct {
	mu       sync.Mutex
	subjects []string
}

func (p *pit) add(subjects ...string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.subjects = append(p.subjects, subjects...)
}

func (p *pit) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if _, password, _ := r.BasicAuth(); password != "sesame" || r.Method != http.MethodGet {
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	if id, isRaw := strings.CutSuffix(strings.TrimPrefix(r.URL.Path, "/pit/api/v1/message/"), "/raw"); isRaw {
		_, _ = fmt.Fprintf(w, "Subject: %s\r\n\r\n", id)
		return
	}
	start, _ := strconv.Atoi(r.FormValue("start"))
	limit, _ := strconv.Atoi(r.FormValue("limit"))
	messages := []any{}
	for i := len(p.subjects) - 1 - start; i >= 0 && len(messages) < limit; i-- {
		messages = append(messages, map[string]any{"ID": p.subjects[i], "Created": time.Unix(int64(i), 0), "To": nil, "Bcc": []any{map[string]string{"Address": "Ada@example.com"}}})
	}
	_ = json.NewEncoder(w).Encode(map[string]any{"messages": messages})
}

func TestMailpitIsReadFromWhereAMailboxBegins(t *testing.T) {
	t.Parallel()
	numbered := func(prefix string) (all []string) {
		for i := range 2*mailpitPage + 5 {
			all = append(all, fmt.Sprint(prefix, i))
		}
		return all
	}
	mail := &pit{subjects: numbered("old")}
	server := httptest.NewServer(mail)
	defer server.Close()
	address, _ := url.Parse(server.URL + "/pit/")
	address.User = url.UserPassword("qa", "wrong-Canary")
	if _, _, err := Open(t.Context(), Options{Mailpit: address}); err == nil || !strings.Contains(err.Error(), "401") || strings.Contains(err.Error(), "Canary") {
		t.Errorf("a wrong password gives %v", err)
	}
	address.User = url.UserPassword("qa", "sesame")
	in := opened(t, Options{Mailpit: address})
	mail.add("between")
	box := in.Mailbox(t.Context())
	mail.add(numbered("new")...)
	if got := subjects(t, box, "ada@example.com"); !slices.Equal(got, numbered("new")) {
		t.Errorf("got %q", got)
	}
	server.Close()
	if _, err := box.Deliveries(t.Context(), ""); err == nil {
		t.Error("a Mailpit that is down looks like one with no mail")
	}
}
