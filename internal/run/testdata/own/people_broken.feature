Feature: What a broken desk must fail

  @at-Bo
  Scenario: News arrives
    Given Ann and Bo are in separate browsers
    And they are on "/desk.html?room=1"
    When Ann posts "Approved"
    Then Bo sees "Approved"

  @at-I
  Scenario: Private news does not arrive, though it would come late
    Given I visit "/desk.html?room=2"
    And Bo is in a separate browser
    When Bo visits "/desk.html?room=2" and ticks "Private"
    And Bo posts "Salary"
    Then I do not see "Salary"

  @at-Bo
  Scenario: Nor does private news from a request, whatever is done meanwhile
    Given Ann and Bo are in separate browsers
    And Bo visits "/desk.html?room=3"
    When Ann sends "Salary" to room 3 in private
    And Bo ticks "Private"
    Then Bo does not see "Salary"

  @at-Bo
  Scenario: What was so before is not taken for the outcome
    Given Ann and Bo are in separate browsers
    And Bo visits "/desk.html?room=4"
    When Ann sends "Salary" to room 4 in private
    Then Bo sees "Quiet so far"

  @at-
  Scenario: A second code is a new one
    Given I visit "/desk.html"
    When I type the one-time code for "${TOTP_SECRET}" into "Code"
    And I click "Verify"
    And I fill "Code" with the current TOTP code for ${TOTP_SECRET}
    And I click "Verify"
    Then I see "Verified"
