import { leave, pointAt } from './pointing.ts';

function listen<Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, (event) => event.isTrusted && handle(event), { capture: true, passive: true });
}

listen('mousemove', pointAt);
listen('mouseout', (event) => event.relatedTarget || leave());
listen('scroll', leave);
listen('keydown', (event) => event.key === 'Escape' && leave());
