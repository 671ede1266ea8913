Feature: Things that only stand near what is named

  @not-green
  Scenario: An icon is not a section
    Given I open "/"
    Then I see the "Basket" section

  @green
  Scenario: A section by its title
    Given I open "/"
    Then I see the "Staff" section

  @not-green
  Scenario: A closed section inside an open one
    Given I open "/"
    Then the "Steeping" section is expanded

  @green
  Scenario: The open section round it
    Given I open "/"
    Then the "Questions" section is expanded

  @not-green
  Scenario: A link in the menu is not a card
    Given I open "/"
    Then I see the card for "Zoe Ray"

  @green
  Scenario: A card by its title
    Given I open "/"
    Then I see the card for "Ann Lee"

  @not-green
  Scenario: A line of totals is not a lamp
    Given I open "/"
    Then I see 3 lamps

  @green
  Scenario: The lamps above it
    Given I open "/"
    Then I see 2 lamps

  @not-green
  Scenario: A switch is not plainly one of the checkboxes
    Given I open "/"
    Then at least one checkbox is checked

  @green
  Scenario: The switch by its own word
    Given I open "/"
    Then the "Reminders" switch is on
