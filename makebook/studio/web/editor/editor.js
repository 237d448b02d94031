export function mountEditor(_place, _history) {}
