package config

import "time"

// Inbox is where the app's mail goes. Its texts may hold ${NAME}.
type Inbox struct {
	Listen      string        `yaml:"listen" doc:"Catch mail over SMTP here, as in 127.0.0.1:2525. A port alone is on this machine only."`
	StartTLS    bool          `yaml:"starttls" doc:"Offer STARTTLS, with a self-signed certificate."`
	Mailpit     string        `yaml:"mailpit" doc:"The address of a running Mailpit's web page, in place of listen."`
	Exclusive   bool          `yaml:"exclusive" doc:"No other shard's mail goes to that Mailpit."`
	Wait        time.Duration `yaml:"wait" doc:"How long mail may take to come. The default is a step's timeout."`
	LinkOrigins []string      `yaml:"link_origins" doc:"Where a mail's link may lead besides the app."`
	Line        int           `yaml:"-"`
}
