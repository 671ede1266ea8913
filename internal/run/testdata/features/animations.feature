Feature: Short animations run to their end, in real time

  @passed
  Scenario Outline: A toast that fades in and out was seen
    Given I open "/animations"
    When I click "<button>"
    Then I should see "Could not save"
    But I should no longer see "Could not save"

    Examples:
      | button         |
      | Save in two    |
      | Save in one    |
      | Save by script |

  @failed @patient
  Scenario Outline: A toast that fades in and out is not absent
    Given I open "/animations"
    When I click "<button>"
    Then I should not see "Could not save"

    Examples:
      | button         |
      | Save in two    |
      | Save in one    |
      | Save by script |

  @failed @patient
  Scenario Outline: What an animation removes at its end is gone
    Given I open "/animations"
    When I click "<button>"
    Then I should see "<text>"

    Examples:
      | button     | text         |
      | Drop Assam | Assam leaves |
      | Drop Mocha | Mocha beans  |

  @passed
  Scenario: The browser's own animations run in a tab that nobody looks at
    Given I open "/animations"
    When I click "Swap"
    Then I should see "Swapped"
    When I click "Glide"
    And I click "Far away"
    Then I should see "Reached"

  @passed
  Scenario: A carousel that ignores clicks while it moves gets each of them
    Given I open "/animations"
    When I click "Next slide"
    And I click "Next slide"
    And I click "Next slide"
    Then I should see "Slide 4"
