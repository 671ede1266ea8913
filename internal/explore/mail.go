package explore

import (
	"context"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/exploration"
)

// mail goes out once, at the end, so that it carries rote's verdict and not the model's.
func (e *explorer) mail(ctx context.Context, result event.Run) {
	if e.mailer == nil || ctx.Err() != nil {
		return
	}
	body := string(exploration.Markdown(result))
	if e.note != "" {
		body += exploration.Quote("The model's note", e.redact(e.note))
	}
	subject := fmt.Sprintf("rote explore, %s: %s", exploration.Headline(result), result.Scenarios[0].Name)
	if err := e.mailer.Send(ctx, subject, body); err != nil {
		e.faults = append(e.faults, err)
		return
	}
	e.emit(event.Notice{Text: "The summary has been mailed to " + strings.Join(e.MailTo, ", ")})
}
