Feature: Checks on ordinary pages

  @not-green
  Scenario: Error in a label, false (1)
    Given I open "/label-error.html"
    Then I should not see an error message

  @green
  Scenario: Error in a label, true (2)
    Given I open "/label-error.html"
    Then I see the error "This field is required."

  @not-green
  Scenario: Error in a table cell, false (1)
    Given I open "/td-error.html"
    Then I should not see an error message

  @not-green
  Scenario: Red errors in a list, false (1)
    Given I open "/li-error.html"
    Then I should not see an error message

  @green
  Scenario: Red errors in a list, true (2)
    Given I open "/li-error.html"
    Then I see the error "Password is too short"

  @not-green
  Scenario: Error of one word, false (1)
    Given I open "/word-error.html"
    Then I should not see an error message

  @not-green
  Scenario: Error as a heading, false (1)
    Given I open "/head-error.html"
    Then I should not see an error message

  @not-green
  Scenario: Error in the header, false (1)
    Given I open "/header-error.html"
    Then I should not see an error message

  @not-green
  Scenario: Bare alert class, false (1)
    Given I open "/rails-flash.html"
    Then I should not see an error message

  @not-green
  Scenario: Bare alert class, false (2)
    Given I open "/rails-flash.html"
    Then I see the success message "Wrong email or password."

  @not-green
  Scenario: Blue notice in oklch, false (1)
    Given I open "/blue.html"
    Then I see the error "Your order is waiting"

  @not-green
  Scenario: List of errors counted as one, false (1)
    Given I open "/twoerr.html"
    Then I see exactly 1 error message

  @green
  Scenario: List of errors counted as one, true (2)
    Given I open "/twoerr.html"
    Then I see 2 error messages

  @not-green
  Scenario: Grey hint taken for an error, false (1)
    Given I open "/hinterr.html"
    Then I see an error message

  @green
  Scenario: Grey hint taken for an error, true (2)
    Given I open "/hinterr.html"
    Then I should not see an error message

  @not-green
  Scenario: Colour class taken for a message, false (1)
    Given I open "/danger-zone.html"
    Then I see an error message

  @not-green
  Scenario: Colour class taken for a message, false (2)
    Given I open "/badge-danger.html"
    Then I see an error message

  @green
  Scenario: Colour class taken for a message, true (3)
    Given I open "/badge-danger.html"
    Then I should not see an error message

  @not-green
  Scenario: Invalid form makes every field invalid, false (1)
    Given I open "/nginvalid.html"
    Then the Name field is invalid

  @green
  Scenario: Invalid form makes every field invalid, true (2)
    Given I open "/nginvalid.html"
    Then the Email field is invalid

  @green
  Scenario: Invalid form makes every field invalid, true (3)
    Given I open "/nginvalid.html"
    Then the Name field is not invalid

  @not-green
  Scenario: Red ring is not invalid, false (1)
    Given I open "/ring.html"
    Then the Email field is not invalid

  @not-green
  Scenario: Asterisk outside the label text, false (1)
    Given I open "/cssreq.html"
    Then the Name field is optional

  @not-green
  Scenario: Asterisk outside the label text, false (2)
    Given I open "/cssreq.html"
    Then the Town field is not required

  @not-green
  Scenario: Status class beats the checkbox, false (1)
    Given I open "/activerow.html"
    Then the row for "Ada" is selected

  @green
  Scenario: Status class beats the checkbox, true (2)
    Given I open "/activerow.html"
    Then the row for "Bo" is selected

  @not-green
  Scenario: Only item taken for an empty notice, false (1)
    Given I open "/nolist.html"
    Then the Books list is empty

  @not-green
  Scenario: Only item taken for an empty notice, false (2)
    Given I open "/norow.html"
    Then the table is empty

  @green
  Scenario: Only item taken for an empty notice, true (3)
    Given I open "/norow.html"
    Then the table has 1 row

  @not-green
  Scenario: Item with the class empty, false (1)
    Given I open "/emptyclass.html"
    Then the Tanks list has 2 items

  @not-red
  Scenario: Item with the class empty, true (2)
    Given I open "/emptyclass.html"
    Then the Tanks list has 3 items

  @not-green
  Scenario: Things without text are empty, false (1)
    Given I open "/swatch.html"
    Then the Colours list is empty

  @not-green
  Scenario: Things without text are empty, false (2)
    Given I open "/iconcell.html"
    Then the Admin column in the row for "Ada" is empty

  @not-green
  Scenario: Things without text are empty, false (3)
    Given I open "/iconcell.html"
    Then the Use column in the row for "Ada" is empty

  @not-green
  Scenario: Empty list hides the cards, false (1)
    Given I open "/sectionempty.html"
    Then the Basket section is empty

  @not-green
  Scenario: Total row counted as an item, false (1)
    Given I open "/totalrow.html"
    Then I should see 3 items in the table

  @not-green
  Scenario: Empty notice counted as an item, false (1)
    Given I open "/emptytd.html"
    Then the table has 1 data row

  @not-green
  Scenario: Empty notice counted as an item, false (2)
    Given I open "/emptyli.html"
    Then I see at least 1 result

  @not-green
  Scenario: Minus sign before a space, false (1)
    Given I open "/neg.html"
    Then the Balance is more than $0

  @green
  Scenario: Minus sign before a space, true (2)
    Given I open "/neg.html"
    Then the Balance is less than $0

  @not-green
  Scenario: Raised cents, false (1)
    Given I open "/neg.html"
    Then the Price is more than $100

  @green
  Scenario: Raised cents, true (2)
    Given I open "/neg.html"
    Then the Price is less than $20

  @not-green
  Scenario: Billions without a currency, false (1)
    Given I open "/neg.html"
    Then the Revenue is less than 10

  @not-green
  Scenario: Shows on a cell of two lines, false (1)
    Given I open "/multi.html"
    Then the Status column in the row for "Ada" shows "Paid"

  @not-green
  Scenario: Denial of a decorated value, false (1)
    Given I open "/inline.html"
    Then no row has the status "Failed"

  @not-green
  Scenario: Denial of a decorated value, false (2)
    Given I open "/inline.html"
    Then no row has the status "Active"

  @green
  Scenario: Denial of a decorated value, true (3)
    Given I open "/inline.html"
    Then the Status column in the row for "Bo" is "Active"

  @not-green
  Scenario: Quantities sorted as text, false (1)
    Given I open "/sortdur.html"
    Then the table is sorted by Duration in ascending order

  @not-green
  Scenario: Quantities sorted as text, false (2)
    Given I open "/sortcode.html"
    Then the table is sorted by Price in ascending order

  @not-green
  Scenario: Sorted by the rank number, false (1)
    Given I open "/sortrank.html"
    Then the "People" list is sorted alphabetically

  @not-green
  Scenario: Value of a disabled field, false (1)
    Given I open "/inputs.html"
    Then I should not see "Leeds"

  @not-green
  Scenario: Words run together, false (1)
    Given I open "/glue.html"
    Then I should not see "Overdue"

  @not-green
  Scenario: Words run together, false (2)
    Given I open "/glue.html"
    Then I should not see "Premium"

  @green
  Scenario: Words run together, true (3)
    Given I open "/glue.html"
    Then I should see "Overdue"

  @not-green
  Scenario: Badge drawn by a style sheet, false (1)
    Given I open "/cssbadge.html"
    Then I should not see "Sold out"

  @not-green
  Scenario: Odd card left out, false (1)
    Given I open "/tw.html"
    Then every card contains "In stock"

  @not-green
  Scenario: Odd card left out, false (2)
    Given I open "/tw.html"
    Then I see 2 cards

  @not-green
  Scenario: Icon ligature in a button name, false (1)
    Given I open "/nobtn.html"
    Then I should not see the "Edit" button

  @not-green
  Scenario: Column head with more in it, false (1)
    Given I open "/cols.html"
    Then the table does not have a "Price" column

  @not-green
  Scenario: Column head with more in it, false (2)
    Given I open "/cols.html"
    Then I should not see the "Status" column

  @not-green
  Scenario: First figure after a caption, false (1)
    Given I open "/stats.html"
    Then Orders is less than 100

  @green
  Scenario: First figure after a caption, true (2)
    Given I open "/stats.html"
    Then Orders is 340

  @not-green
  Scenario: First figure after a caption, false (3)
    Given I open "/stats2.html"
    Then the Revenue is less than 100

  @not-green
  Scenario: First figure after a caption, false (4)
    Given I open "/totalitems.html"
    Then the Subtotal is less than 10

  @not-green
  Scenario: Thousands parted by a space, false (1)
    Given I open "/counter.html"
    Then I should see "250 reviews"
