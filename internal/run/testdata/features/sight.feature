Feature: Text is what a person can see

  @passed
  Scenario: What is drawn counts, wherever one must scroll to
    Given I open "/sight"
    Then I should see "Visible child", "Inside a scroller" and "Below the fold"
    And I should see "split ACROSS tags"
    And I should see "12 items"
    And I should see "40.50"

  @passed
  Scenario: What is not drawn is absent
    Given I open "/sight"
    Then I should not see "Alpha", "Bravo", "Charlie", "Delta", "Echo" or "Foxtrot"
    And I should not see "Golf", "Hotel", "India", "Juliett" or "Kilo"

  @failed
  Scenario: Transparent text
    Given I open "/sight"
    Then I should see "Charlie transparent"

  @failed
  Scenario: Text in a drawer that is off the canvas
    Given I open "/sight"
    Then "Hotel drawer" is visible

  @failed
  Scenario: Text that a filter makes transparent
    Given I open "/sight"
    Then I should see "Lima filtered"

  @failed
  Scenario: Text that a clip path wipes away
    Given I open "/sight"
    Then I should see "Mike wiped"

  @failed
  Scenario: Text in a transparent colour that is not rgba
    Given I open "/sight"
    Then I should see "November modern ink"

  @failed
  Scenario: A line that its box cuts off
    Given I open "/sight"
    Then I should see "Oscar cut off"

  @failed
  Scenario: The back of a flipped card
    Given I open "/sight"
    Then I should see "Papa card back"

  @failed
  Scenario: Text below the fold is not absent
    Given I open "/sight"
    Then I should not see "Below the fold"

  @passed
  Scenario: Words and numbers are whole
    Given I open "/sight"
    Then I should not see "2 items"
    And I should not see "Pay 40"
    And I should not see "50 today"
    And I should not see "250 cups"
    And I should not see "saved draft"

  @failed
  Scenario: A number is not its negative
    Given I open "/sight"
    Then I should see "Balance 75"

  @failed
  Scenario: "Is" compares the whole text
    Given I open "/sight"
    Then the heading is "Plain"

  @passed
  Scenario: Typed text counts only for its own field
    Given I open "/typed"
    When I type "Quokka" into the Subject field
    And I fill in "Notes" with "Wombat"
    And I type "Numbat" into the editor
    Then I should not see "Quokka", "Wombat", "Numbat" or "Enormous"
    And the Subject field contains "Quokka"
    And the editor contains "Numbat"
    When I click "Post"
    Then I should see "Posted: Numbat"

  @failed
  Scenario: Text that was only typed into an editor
    Given I open "/typed"
    When I type "Numbat" into the editor
    Then I should see "Numbat"

  @passed
  Scenario: Shadow roots and slots
    Given I open "/shadow"
    When I fill in "Cups" with "3"
    And I click "Brew"
    Then I should see "Brewing 3 cups"
    And I should see "Today: Slotted Sencha only"
    But I should not see "Unslotted Assam" or "Fallback Rooibos"

  @failed
  Scenario: Slotted text is not absent
    Given I open "/shadow"
    Then I should not see "Slotted Sencha"

  @passed
  Scenario: A frame from another origin
    Given I open "/frames"
    When I type "4242" into "Card number"
    And I click "Pay" in the "Payment" frame
    Then I should see "Paid with 4242"
    And I should see "Card number"
    But I should not see "Ghost frame" or "Hidden frame"

  @failed
  Scenario: A late error in a frame from another origin
    Given I open "/frames"
    When I click "Pay"
    Then I should not see "Card declined"
