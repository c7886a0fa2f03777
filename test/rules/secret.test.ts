import { expect, test } from 'vitest';
import { secretOf, secretOfForm } from '../../src/rules/secret.ts';

test.each([
  [{ type: 'Password' }, 'password'],
  [{ type: 'text', isMasked: true }, 'password'],
  [{ type: 'email', isMasked: true }, 'password'],
  [{ label: 'Contraseña' }, 'password'],
  [{ label: 'Pass\u200Bword' }, 'password'],
  [{ placeholder: 'Mot de passe' }, 'password'],
  [{ type: 'tel', name: 'userPIN' }, 'password'],
  [{ label: '暗証番号（4桁）' }, 'password'],
  [{ autocomplete: 'billing cc-number' }, 'card'],
  [{ name: 'txtCardNum' }, 'card'],
  [{ type: 'password', id: 'txtCVV2' }, 'card'],
  [{ name: 'payment[cc_number]' }, 'card'],
  [{ label: 'Kartenprüfnummer' }, 'card'],
  [{ label: 'Número do cartão' }, 'card'],
  [{ label: 'Numero della carta' }, 'card'],
  [{ label: '银行卡号' }, 'card'],
  [{ placeholder: '1234 5678 9012 3456' }, 'card'],
  [{ label: 'Security code', maxlength: '4' }, 'card'],
  [{ label: 'Security code', maxlength: '6' }, 'code'],
  [{ autocomplete: 'one-time-code' }, 'code'],
  [{ label: 'Enter the 6-digit code from our e-mail' }, 'code'],
  [{ label: 'Code de vérification' }, 'code'],
  [{ label: '認証コード' }, 'code'],
  [{ type: 'textarea', placeholder: 'Enter your Secret Recovery Phrase' }, 'phrase'],
  [{ type: 'textarea', label: '请输入助记词' }, 'phrase'],
  [{ type: 'textarea', placeholder: 'Typically 12 (sometimes 24) words separated by spaces' }, 'phrase'],
  [{ type: 'textarea', label: 'SSH private key' }, 'code'],
  [{ type: 'textarea', label: 'Describe it in 12 words' }, null],
  [{}, null],
  [{ type: 'checkbox', label: 'Show password' }, null],
  [{ name: 'city', autocomplete: 'new-password' }, null],
  [{ name: 'password_reset[login]' }, null],
  [{ label: 'Password hint', name: 'password2' }, null],
  [{ label: 'Gift card number', name: 'cardNumber' }, null],
  [{ label: 'Name on card', id: 'cardName' }, null],
  [{ label: 'PIN code', name: 'pincode' }, null],
  [{ label: 'Shipping address', name: 'passport' }, null],
  [{ type: 'textarea', label: 'Comment' }, null],
])('%j asks for %s', (field, secret) => {
  expect(secretOf(field)).toBe(secret);
});

test('twelve numbered words are a recovery phrase, and a few are not', () => {
  const words = (length) => Array.from({ length }, (_, index) => ({ type: 'text', placeholder: `Word #${index + 1}` }));
  expect([12, 3].map((length) => secretOfForm(words(length)))).toEqual(['phrase', null]);
});
