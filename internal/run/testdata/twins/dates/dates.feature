Feature: Dates that are told from today

  @passed @breaks @exported
  Scenario: A date goes into each kind of field
    Given I open "/due-dates"
    When I set "Meeting" to tomorrow
    And I type next Monday into "Masked"
    And I fill in "Plain" with 3 months ago
    And I set "Picked" to the last day of next month
    And I set "Due" to 10 days from today
    Then the "Masked" field is next Monday
    And the "Masked" field is not today
    And the "Plain" field is before today
    And the "Picked" field is the end of next month
    When I click "Save"
    Then I see "2030-03-05T00:00 | 11/03/2030 | 12/04/2029 | Apr 30, 2030"
    And the "Due" field is in 10 days

  @passed @exported
  Scenario: Options and buttons keep their words
    Given I open "/due-dates"
    When I click today
    Then I see "Jumped"
    When I select Tomorrow from "Delivery"
    Then the "Delivery" dropdown is tomorrow
    When I select today from "Delivery"
    And I select next Friday from "Delivery"
    Then "Fri 8 Mar" is selected in the "Delivery" dropdown
    When I select tomorrow from "Slot"
    And I select the day after tomorrow from "Slot"
    Then the "6 March" radio button is checked
    When I type "tomorrow" into "Note"
    Then the "Note" field is "tomorrow"
    When I remember yesterday as "then"
    And I fill in "Note" with "Since ${then}"
    Then the "Note" field is "Since 03/03/2030"
    When I click "Picked"
    And I click tomorrow in the calendar
    Then the "Picked" field is "Mar 5, 2030"
    When I open "/written-date?text=${then}"
    Then I see "2030-03-03"

  @passed
  Scenario: A form's table
    Given I open "/due-dates"
    When I fill in the following:
      | Due    | ${date.tomorrow}   |
      | Masked | ${date.in 2 weeks} |
    And I click "Save"
    Then I see "2030-03-05 | | 18/03/2030"

  @passed @breaks @exported @any-day
  Scenario: A row's cell
    Given I open "/due-dates"
    Then the "Returned" of the "Emma" row is before today
    And there is no row for yesterday
    And the "Returned" of the "Emma" row is 3 days ago

  @passed @breaks
  Scenario: A row by its day
    Given I open "/due-dates"
    When I click "Renew" in the "Ulysses" row
    Then I see the row for tomorrow

  @passed @any-day
  Scenario: A gesture in the row of a day
    Given I open "/due-dates"
    When I click "Renew" in the row for tomorrow
    Then I see "Renewed Ulysses"
    And I see tomorrow's date once
    When I click "Picked"
    And I click today in the calendar
    Then the "Picked" field is today
    When I click "Picked"
    And I pick 40 days from today in the calendar
    Then the "Picked" field is in 40 days

  @passed @breaks @exported
  Scenario: A denial
    Given I open "/written-date?lang=de&style=long"
    Then I do not see tomorrow's date

  @passed @breaks
  Scenario Outline: Today in <lang>, <style>
    Given I open "/written-date?lang=<lang>&style=<style>"
    Then I see today's date

    Examples:
      | lang  | style  |
      | en    | short  |
      | en-GB | medium |
      | de    | medium |
      | fr    | full   |
      | ru    | long   |
      | ja    | long   |
      | ar-EG | long   |

  @blocked
  Scenario Outline: "<text>" in <lang> may be another day
    Given I open "/written-date?lang=<lang>&text=<text>"
    Then I <see> today's date

    Examples:
      | lang  | text              | see        |
      | en-GB | 03/04/2030        | see        |
      | en-GB | 03/04/2030        | do not see |
      | en    | 04/03/2030        | see        |
      | en    | 03/04             | see        |
      | en    | March 4 - 9, 2029 | see        |

  @failed
  Scenario Outline: "<text>" in <lang> is another day
    Given I open "/written-date?lang=<lang>&text=<text>"
    Then I see today's date

    Examples:
      | lang  | text                     |
      | de    | 03.04.2030               |
      | en-US | 04/03/2030               |
      | en    | 03/04/2030 to 25/04/2030 |
      | en    | 14 March 2030            |
      | en    | March 4, 2029            |

  @blocked
  Scenario Outline: "<text>" may or may not be today
    Given I open "/written-date?lang=<lang>&text=<text>"
    Then I <see> today's date

    Examples:
      | lang | text                        | see        |
      | en   | Mar 4 '29                   | see        |
      | en   | Mon Mar 4 10:00:00 EDT 2019 | see        |
      | en   | 2029, March 4               | see        |
      | en   | March 4 - 9, 1829           | see        |
      | en   | 2030-03-04T23:30:00Z        | see        |
      | en   | March 1–4, 2030             | do not see |
      | de   | 4. Mrz. 2030                | do not see |
      | en   | 20300304                    | do not see |

  @passed @breaks @exported
  Scenario: Timers fire as time passes
    Given I open "/timers"
    When 29 minutes pass
    Then the "Ticks" is "1"
    And I see "Signed in"
    When 2 hours pass
    Then I see "Offer open"
    And I do not see "Cancelled timer fired"
    When an hour passes
    Then I do not see "Offer open"
    And the "Ticks" is "3"
    And I do not see "Signed in"

  @passed @exported
  Scenario: Time that has passed lasts, over a change of the clocks
    Given 4 weeks have passed
    And I open "/timers"
    Then the "Now" is "1 April 2030 at 00:30"
    When I click "Again"
    And I switch to the new tab
    And 2 months pass
    Then the "Now" is "1 June 2030 at 00:30"
    When I close the tab
    Then the "Now" is today
    When two days later, I reload the page
    Then the "Now" is "3 June 2030 at 00:30"
    And I see today's date

  @passed @exported
  Scenario: Time passes for each person
    Given 1 day passes
    And Ann and Bo are in separate browsers
    And Ann opens "/timers"
    And Bo opens "/timers"
    When 2 days pass
    Then Ann sees "7 March 2030"
    And Bo sees today's date
