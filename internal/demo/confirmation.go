package demo

import (
	"bytes"
	"fmt"
	"html/template"
	"net/http"
	"net/smtp"
)

const shopAddress = "orders@teashop.example"

var confirmation = template.Must(template.New("").Parse(`<h1>Thank you, {{.Customer.Name}}</h1>
<ul>{{range .Lines}}<li>{{.Quantity}} × {{.Tea.Name}}</li>{{end}}</ul>
<p>Total: {{.Total}}</p>
<p><a href="{{.Link}}">View your order</a></p>`))

// confirm mails an order to its customer, if the shop has a mail server.
func (s *shop) confirm(placed order, r *http.Request) {
	if s.smtp == "" {
		return
	}
	var message bytes.Buffer
	fmt.Fprintf(&message, "From: %s\r\nTo: %s\r\nSubject: Your order %s\r\nContent-Type: text/html; charset=utf-8\r\n\r\n", shopAddress, placed.Customer.Email, placed.Number)
	total := fmt.Sprintf("€%d.%02d", placed.Totals.Total/100, placed.Totals.Total%100)
	_ = confirmation.Execute(&message, map[string]any{ // a buffer takes it all
		"Customer": placed.Customer, "Lines": placed.Lines, "Total": total, "Link": "http://" + r.Host + "/orders/" + placed.Number,
	})
	_ = smtp.SendMail(s.smtp, nil, shopAddress, []string{placed.Customer.Email}, message.Bytes()) // the order stands when no run is listening
}
