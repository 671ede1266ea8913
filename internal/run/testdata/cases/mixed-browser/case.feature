Feature: Joined things, addresses, dialogs and actions with no result

  @not-green
  Scenario: a scope after and is taken for a thing
    Given I open "/t.html"
    Then I should see "Paid" in the row for "Ann" and the row for "Bob"

  @green
  Scenario: twin of a scope after and is taken for a thing
    Given I open "/t.html"
    Then I should see "Paid" in the row for "Ann" and the row for "Cy"

  @not-green
  Scenario: a second named scope is taken for a thing
    Given I open "/t.html"
    Then I should see "Paid" in the "Ann" and "Bob" rows

  @green
  Scenario: twin of a second named scope is taken for a thing
    Given I open "/t.html"
    Then I should see "Paid" in the "Ann" and "Cy" rows

  @not-green
  Scenario: a neighbour reaches only the last thing
    Given I open "/t.html"
    Then I should see a "Delete" button and an "Edit" button for "Ann"

  @green
  Scenario: twin of a neighbour reaches only the last thing
    Given I open "/t.html"
    Then I should see a "Delete" button and an "Edit" button for "Bob"

  @not-green
  Scenario: then loses the order
    Given I open "/t.html"
    Then the "Favourites" list shows "Sencha" then "Assam"

  @green
  Scenario: twin of then loses the order
    Given I open "/t.html"
    Then the "Favourites" list shows "Assam" then "Sencha"

  @not-green
  Scenario: the path takes in the query
    Given I open "/login.html?next=/dashboard"
    Then the path ends with "/dashboard"

  @green
  Scenario: twin of the path takes in the query
    Given I open "/login.html"
    Then the path ends with "/login.html"

  @not-green
  Scenario: a path with a query is denied
    Given I open "/login.html?error=1"
    Then the path should not be "/login.html"

  @green
  Scenario: twin of a path with a query is denied
    Given I open "/login.html?error=1"
    Then the path should not be "/cart"

  @not-green
  Scenario: part of a word in the address is denied
    Given I open "/login.html?authtoken=abc"
    Then the URL should not contain "token"

  @green
  Scenario: twin of part of a word in the address is denied
    Given I open "/login.html?authtoken=abc"
    Then the URL should not contain "password"

  @not-green
  Scenario: an alert is taken for a confirmation
    Given I open "/nat.html"
    When I click "Delete" and confirm

  @green
  Scenario: twin of an alert is taken for a confirmation
    Given I open "/nat.html"
    When I click "Remove" and confirm

  @not-green
  Scenario: an alert is cancelled
    Given I open "/nat.html"
    When I click "Delete"
    And I cancel the confirmation

  @green
  Scenario: twin of an alert is cancelled
    Given I open "/nat.html"
    When I click "Remove"
    And I cancel the confirmation

  @not-green
  Scenario: a confirm takes a text
    Given I open "/nat.html"
    When I click "Remove"
    And I answer the prompt with "Ada"

  @green
  Scenario: twin of a confirm takes a text
    Given I open "/nat.html"
    When I click "Rename"
    And I answer the prompt with "Ada"
    Then I should see "n=Ada"

  @not-green
  Scenario: an old dialog is confirmed
    Given I open "/cookie.html"
    When I click "Delete" and confirm

  @green
  Scenario: twin of an old dialog is confirmed
    Given I open "/cookie.html"
    When I click "Accept"
    Then I should not see "We use cookies"

  @not-green
  Scenario: an old dialog opens
    Given I open "/cookie.html"
    When I click "Delete"
    Then a dialog opens

  @green
  Scenario: twin of an old dialog opens
    Given I open "/cookie.html"
    Then a dialog is shown

  @not-green
  Scenario: an error dialog asks for confirmation
    Given I open "/own.html"
    When I click "Remove"
    Then I am prompted for confirmation

  @green
  Scenario: twin of an error dialog asks for confirmation
    Given I open "/own.html"
    When I click "Delete"
    Then I am prompted for confirmation

  @not-green
  Scenario: a confirmation dialog is denied
    Given I open "/own.html"
    When I click "Delete"
    Then I should not see a confirmation

  @green
  Scenario: twin of a confirmation dialog is denied
    Given I open "/own.html"
    Then I should not see a confirmation

  @not-green
  Scenario: a new window is no popup
    Given I open "/tabs.html"
    When I click "Terms"
    Then no popup opens

  @green
  Scenario: twin of a new window is no popup
    Given I open "/tabs.html"
    When I click "Dead"
    Then no popup opens

  @not-green
  Scenario: there is nothing to go back to
    Given I open "/tabs.html"
    When I click "Terms"
    And I switch to the new tab
    And I go back

  @green
  Scenario: twin of there is nothing to go back to
    Given I open "/tabs.html"
    When I click "Same"
    And I go back
    Then I should be on "/tabs.html"

  @not-green
  Scenario: a full frame is empty
    Given I open "/frames.html"
    Then the "Payment" frame is empty

  @green
  Scenario: twin of a full frame is empty
    Given I open "/frames.html"
    Then the "Payment" frame contains "Card declined"

  @not-green
  Scenario: a field drops signs
    Given I open "/a4.html"
    When I fill in "Email" with "a.b+c@d.com"

  @green
  Scenario: twin of a field drops signs
    Given I open "/a4.html"
    When I fill in "Nick" with "Old"

  @not-green
  Scenario: a field keeps its old text
    Given I open "/a4.html"
    When I fill in "Nick" with "Ada"

  @green
  Scenario: twin of a field keeps its old text
    Given I open "/a4.html"
    When I fill in "Name" with "Ada"

  @not-green
  Scenario: a menu does not open
    Given I open "/a9.html"
    When I open the "More" menu

  @green
  Scenario: twin of a menu does not open
    Given I open "/a9-ok.html"
    When I open the "More" menu

  @not-green
  Scenario: a toggle does nothing
    Given I open "/a9.html"
    When I toggle "Agree"

  @green
  Scenario: twin of a toggle does nothing
    Given I open "/a9-ok.html"
    When I toggle "Agree"

  @not-green
  Scenario: a refused drag only changes a class
    Given I open "/a9.html"
    When I drag "Write report" to the "Done" section

  @green
  Scenario: twin of a refused drag only changes a class
    Given I open "/a9-ok.html"
    When I drag "Write report" to the "Done" section

  @not-green
  Scenario: submitting deletes
    Given I open "/a11.html"
    When I submit the form
    Then I should see "WRONG"

  @green
  Scenario: twin of submitting deletes
    Given I open "/a11-ok.html"
    When I submit the form
    Then I should see "right"

  @not-green
  Scenario: a dropdown over an input stays empty
    Given I open "/a1.html"
    When I click the "Country" field
    And I click the "Peru" option

  @green
  Scenario: twin of a dropdown over an input stays empty
    Given I open "/a1-ok.html"
    When I click the "Country" field
    And I click the "Peru" option
