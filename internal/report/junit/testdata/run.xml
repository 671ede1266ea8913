<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="rote" tests="4" failures="1" errors="1" skipped="1" time="7.250">
  <testsuite name="Cart" file="features/cart.feature" tests="3" failures="0" errors="1" skipped="1" time="1.660" timestamp="2026-03-01T09:30:00">
    <testcase name="Add tea" classname="features/cart" file="features/cart.feature" line="4" time="1.240">
      <system-out><![CDATA[passed   Given I open "/"
passed   When I put two tins of the cheapest green tea into my shopping cart
passed   Then the cart reads
note: No video was recorded: ffmpeg is not installed.
[[ATTACHMENT|.rote/runs/42/cart.png]]
[[ATTACHMENT|.rote/runs/42/cart-4.zip]]
]]></system-out>
    </testcase>
    <testcase name="Change an amount" classname="features/cart" file="features/cart.feature" line="12" time="0.420">
      <error message="Two fields are named &#34;Quantity&#34;, and the step does not say which one it means." type="blocked"><![CDATA[BLOCKED  Cart > Change an amount
features/cart.feature:13

  > 13 | When I fill in the form
       |   | Quantity | 3      |
       |   | Note     | a gift |
    16 | Then I see "3 items"  (not run)

Two fields are named "Quantity", and the step does not say which one it means.

  Near        textbox "Quantity" in row "Sencha"
              textbox "Quantity" in row "Assam"

  Try         I fill in "Quantity" with "3" in the row for "Sencha"
  Rerun       rote run features/cart.feature:12
]]></error>
      <system-out><![CDATA[blocked  When I fill in the form
skipped  Then I see "3 items"
]]></system-out>
    </testcase>
    <testcase name="Empty the cart" classname="features/cart" file="features/cart.feature" line="18" time="0.000">
      <skipped></skipped>
    </testcase>
  </testsuite>
  <testsuite name="Checkout" file="features/checkout.feature" tests="1" failures="1" errors="0" skipped="0" time="5.270" timestamp="2026-03-01T09:30:00">
    <testcase name="Guest pays by card" classname="features/checkout" file="features/checkout.feature" line="6" time="5.270">
      <failure message="Could not click button &#34;Place order&#34;: a dialog covers it." type="failed"><![CDATA[FAIL  Checkout > Guest pays by card
features/checkout.feature:10

     8 | And I choose "Card"
     9 | And I enter the card number ${CARD}
  > 10 | When I place the order
    11 | Then I see "Thank you"  (not run)

Could not click button "Place order": a dialog covers it.

  Expected    visible, enabled, uncovered
  Seen        visible, enabled, under dialog "Cookie choices"
  Page        http://localhost:3000/checkout
  Action      click button "Place order"
              (replayed from the lock file)
  Near        link "Place a bulk order"

  Waited 5s
    0.0s  found 1 match; button disabled
    0.4s  covered by dialog "Cookie choices" (23 checks)

  Console     TypeError: Cannot read properties of undefined (reading
                'consent') at banner.js:12
  Network     GET /api/consent 500
              GET /logo.svg 404

  Try         dismissing the dialog before line 10
  Screenshot  .rote/runs/42/step-4.png
  Trace       .rote/runs/42/checkout-6.zip
  Video       .rote/runs/42/checkout-6.webm
  Rerun       rote run features/checkout.feature:6 --base-url http://localhost:3000 --headed
]]></failure>
      <system-out><![CDATA[passed   Given I open "/checkout"
passed   And I choose "Card"
passed   And I enter the card number ${CARD}
failed   When I place the order
skipped  Then I see "Thank you"
[[ATTACHMENT|.rote/runs/42/step-4.png]]
[[ATTACHMENT|.rote/runs/42/checkout-6.zip]]
[[ATTACHMENT|.rote/runs/42/checkout-6.webm]]
]]></system-out>
    </testcase>
  </testsuite>
</testsuites>
