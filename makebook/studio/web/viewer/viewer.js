export function mountViewer(_place) {}
