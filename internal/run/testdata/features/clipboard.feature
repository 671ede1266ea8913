Feature: The clipboard

  @passed @breaks
  Scenario: Pasting a text, and copying another
    Given I open "/voucher"
    When I copy "OLD5" to the clipboard
    And I paste into the "Voucher" field
    Then the "Voucher" field should have the value "OLD5"
    When I click "Copy code"
    Then the clipboard should contain "TEA10"
