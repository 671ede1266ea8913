# Dollars per million tokens, as of 2026-12-31. docs/cost.md gives the sources.
#
# names    the model's ids
# dated    an id with a date added to its end costs the same
# periods  oldest first; each holds from its date (UTC) until the next
# tier     above so many prompt tokens, the whole call costs a multiple
#
# Where a provider has no separate price for writing to its cache, the write
# rate is the input rate.

- names: [claude-fable-5-2, claude-mythos-5-2]
  dated: true
  periods: [{input: 8, cache_read: 0.20, cache_write: 10, output: 40}]
- names: [claude-fable-5-1, claude-mythos-5-1]
  dated: true
  periods: [{input: 10, cache_read: 0.25, cache_write: 12.50, output: 50}]
- names: [claude-opus-5-5]
  dated: true
  periods: [{input: 4, cache_read: 0.20, cache_write: 5, output: 20}]
- names: [claude-sonnet-5-5]
  dated: true
  periods: [{input: 2, cache_read: 0.10, cache_write: 2.50, output: 10}]
- names: [claude-haiku-5-5]
  dated: true
  periods: [{input: 0.10, cache_read: 0.01, cache_write: 0.125, output: 0.50}]
  tier: {above: 100000, input: 5, output: 5}
- names: [claude-fable-5, claude-mythos-5]
  dated: true
  periods: [{input: 10, cache_read: 1, cache_write: 12.50, output: 50}]
- names: [claude-sonnet-5]
  dated: true
  periods: [{input: 2, cache_read: 0.20, cache_write: 2.50, output: 10}]
- names: [claude-opus-5, claude-opus-4-8, claude-opus-4-7, claude-opus-4-6, claude-opus-4-5]
  dated: true
  periods: [{input: 5, cache_read: 0.50, cache_write: 6.25, output: 25}]
- names: [claude-sonnet-4-6]
  dated: true
  periods: [{input: 3, cache_read: 0.30, cache_write: 3.75, output: 15}]
- names: [claude-haiku-4-5-20251001, claude-haiku-4-5]
  periods: [{input: 1, cache_read: 0.10, cache_write: 1.25, output: 5}]

- names: [gpt-6.2-astra]
  dated: true
  periods: [{input: 8, cache_read: 0.40, cache_write: 10, output: 40}]
  tier: &openai {above: 272000, input: 2, output: 1.5}
- names: [gpt-6.2-sol, gpt-6.1-sol]
  dated: true
  periods: [{input: 2, cache_read: 0.10, cache_write: 2.50, output: 10}]
  tier: *openai
- names: [gpt-6.1-terra]
  dated: true
  periods: [{input: 1, cache_read: 0.05, cache_write: 1.25, output: 5}]
  tier: *openai
- names: [gpt-6-astra]
  dated: true
  periods: [{input: 10, cache_read: 1, cache_write: 12.50, output: 50}]
  tier: *openai
- names: [gpt-6-sol]
  dated: true
  periods: [{input: 2, cache_read: 0.20, cache_write: 2.50, output: 10}]
  tier: *openai
- names: [gpt-6-luna]
  dated: true
  periods: [{input: 0.10, cache_read: 0.01, cache_write: 0.125, output: 0.50}]
  tier: *openai
- names: [gpt-5.6-sol]
  dated: true
  periods: [{input: 4, cache_read: 0.40, cache_write: 5, output: 20}]
  tier: *openai
- names: [gpt-5.6-terra]
  dated: true
  periods: [{input: 2, cache_read: 0.20, cache_write: 2.50, output: 12}]
  tier: *openai
- names: [gpt-5.6-luna]
  dated: true
  periods: [{input: 0.20, cache_read: 0.02, cache_write: 0.25, output: 1.20}]
  tier: *openai
- names: [gpt-5.5]
  dated: true
  periods: [{input: 5, cache_read: 0.50, cache_write: 5, output: 30}]
  tier: *openai
- names: [gpt-5.4]
  dated: true
  periods: [{input: 2.50, cache_read: 0.25, cache_write: 2.50, output: 15}]
  tier: *openai
- names: [gpt-5.4-mini]
  dated: true
  periods: [{input: 0.75, cache_read: 0.075, cache_write: 0.75, output: 4.50}]
- names: [gpt-5.4-nano]
  dated: true
  periods: [{input: 0.20, cache_read: 0.02, cache_write: 0.20, output: 1.25}]
- names: [gpt-5.2]
  dated: true
  periods: [{input: 1.75, cache_read: 0.175, cache_write: 1.75, output: 14}]
- names: [gpt-5.1]
  dated: true
  periods: [{input: 1.25, cache_read: 0.125, cache_write: 1.25, output: 10}]
# Not dated: its first snapshot costs more.
- names: [gpt-4o, gpt-4o-2024-08-06, gpt-4o-2024-11-20]
  periods: [{input: 2.50, cache_read: 1.25, cache_write: 2.50, output: 10}]

- names: [gemini-4-argon, gemini-4-carbon]
  periods:
    - {input: 2, cache_read: 0.10, cache_write: 2, output: 10}
    - {from: 2026-12-01, input: 4, cache_read: 0.20, cache_write: 4, output: 20}
- names: [gemini-4-neon]
  periods: [{input: 3, cache_read: 0.15, cache_write: 3, output: 15}]
- names: [gemini-4-hydrogen]
  periods: [{input: 1.50, cache_read: 0.075, cache_write: 1.50, output: 7.50}]
- names: [gemini-3.8-flash, gemini-3.7-flash, gemini-3.6-flash]
  periods:
    - {input: 0.75, cache_read: 0.075, cache_write: 0.75, output: 3.75}
    - {from: 2027-01-01, input: 1.50, cache_read: 0.15, cache_write: 1.50, output: 7.50}
- names: [gemini-3.5-flash]
  periods: [{input: 1.50, cache_read: 0.15, cache_write: 1.50, output: 9}]
- names: [gemini-3.5-flash-lite]
  periods: [{input: 0.30, cache_read: 0.03, cache_write: 0.30, output: 2.50}]
- names: [gemini-3.1-pro-preview]
  periods: [{input: 2, cache_read: 0.20, cache_write: 2, output: 12}]
  tier: {above: 200000, input: 2, output: 1.5}
- names: [gemini-3.1-flash-lite]
  periods: [{input: 0.25, cache_read: 0.025, cache_write: 0.25, output: 1.50}]
- names: [gemini-3-flash-preview]
  periods: [{input: 0.50, cache_read: 0.05, cache_write: 0.50, output: 3}]
