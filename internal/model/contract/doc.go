// Package contract holds only tests: the one suite that every adapter must pass against a
// loopback server, and the same adapters against aimock and real local servers.
//
// A new provider needs a row in targets, and a dialect if its API is a new one.
package contract
