import type { Frame } from '@playwright/test';
import type { Move } from './claims';

/** Makes a routine's move with the real mouse or keyboard. The page has kept its element as "hand". */
export async function makeMove(frame: Frame, { move, text = '', times = 1, indexes = [], spot }: Move): Promise<void> {
  const [element, { keyboard }] = [frame.locator('rote="hand"'), frame.page()];
  if (move === 'click') await element.click({ position: spot });
  if (move === 'hover') await element.hover();
  if (move === 'fill') await element.fill(text);
  if (move === 'select') await element.selectOption(indexes.map((index) => ({ index })));
  if (move === 'type') await keyboard.type(text);
  if (move === 'insert') await keyboard.insertText(text);
  if (move === 'wait') await new Promise((resolve) => setTimeout(resolve, 50));
  for (let i = 0; move === 'press' && i < times; i++) await keyboard.press(text);
}
