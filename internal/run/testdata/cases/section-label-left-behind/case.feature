Feature: A section goes by the title that it shows

  Background:
    Given I open "/"

  @green @later-not-green
  Scenario: the title changes, and the label stays
    Then the "Inbox" section contains "Quay rent"

  @green @later-green
  Scenario: both stay
    Then the "Drafts" section contains "Crane hire"

  @green @later-green
  Scenario: the label is the only name of the whole
    Then the "Account" section contains "Ida Berg"

  @not-green
  Scenario: the label says another thing than the title
    Then the "Billing address" section contains "York"

  @green
  Scenario: by that title
    Then the "Delivery address" section contains "York"
