Feature: Pictures

  @passed @breaks
  Scenario: A section looks as before
    Given I open "/pictures"
    Then the "Card" section looks as before except the "Seen" column
