export function mountStart(_place) {}
