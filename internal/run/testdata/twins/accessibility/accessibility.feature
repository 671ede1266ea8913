Feature: Accessibility

  @passed @breaks @exported
  Scenario: Known violations pass, and a frame's do not
    Given I open "/audit-old"
    Then the page has no accessibility violations
    When I open "/audit?add=advert&add=advertFrame&break=frame"
    Then the page has no accessibility violations

  @passed @breaks
  Scenario Outline: A violation of the kind <kind>
    Given I open "/audit?break=<kind>"
    Then the page has no accessibility violations

    Examples:
      | kind    |
      | link    |
      | open    |
      | sandbox |

  @passed @breaks @patient
  Scenario: What an action brings late
    Given I open "/audit"
    When I click "Save"
    Then there are no accessibility violations

  @passed @breaks @exported
  Scenario: Parts of a page
    Given I open "/audit?add=closed&nameless"
    Then the "Billing" section has no accessibility violations
    And the "Delivery" section has accessibility violations
    When I click "Card"
    Then I see "The axe is our own"
    When I click "Edit"
    Then the dialog has no accessibility violations

  @passed @breaks @exported
  Scenario: Only the rules that are named count
    Given I open "/audit?add=link&break=image"
    Then the page has serious accessibility violations
    But the page has no critical accessibility violations

  @passed @exported
  Scenario: A rule of a later version
    Given I open "/audit?add=tiny"
    Then the page meets WCAG 2.1 AA
    And the page has accessibility violations

  @passed @doubts @exported
  Scenario: A blank page
    Given I open "/audit-blank"
    Then the page has no accessibility violations

  @failed
  Scenario: Each rule, element and remedy is told
    Given I open "/audit?add=image&add=frame&add=closed"
    Then the page has no accessibility violations

  @failed
  Scenario: A section that is not there
    Given I open "/audit"
    Then the "Returns" section has no accessibility violations

  @blocked
  Scenario: A section behind a dialog
    Given I open "/audit?add=image"
    When I click "Edit"
    Then the "Delivery" section has no accessibility violations

  @blocked
  Scenario: An error page
    Given I open "/no-such-page"
    Then I see "not found"
    And the page has no accessibility violations
