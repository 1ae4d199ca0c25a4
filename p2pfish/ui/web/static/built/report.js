// Made by scripts/page.py. Don't edit it. It holds Preact (MIT licence) and htm (Apache 2.0): see vendor/.
var oe,f,je,q,Ve,He,zt,te={},Ge=[],Bt=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i;function A(e,t){for(var n in t)e[n]=t[n];return e}function Ue(e){var t=e.parentNode;t&&t.removeChild(e)}function Ke(e,t,n){var s,r,o,i={};for(o in t)o=="key"?s=t[o]:o=="ref"?r=t[o]:i[o]=t[o];if(arguments.length>2&&(i.children=arguments.length>3?oe.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(o in e.defaultProps)i[o]===void 0&&(i[o]=e.defaultProps[o]);return Y(e,i,s,r,null)}function Y(e,t,n,s,r){var o={type:e,props:t,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__d:void 0,__c:null,__h:null,constructor:void 0,__v:r??++je};return f.vnode!=null&&f.vnode(o),o}function re(e){return e.children}function Z(e,t){this.props=e,this.context=t}function P(e,t){if(t==null)return e.__?P(e.__,e.__.__k.indexOf(e)+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?P(e):null}function Je(e){var t,n;if((e=e.__)!=null&&e.__c!=null){for(e.__e=e.__c.base=null,t=0;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null){e.__e=e.__c.base=n.__e;break}return Je(e)}}function Re(e){(!e.__d&&(e.__d=!0)&&q.push(e)&&!ne.__r++||He!==f.debounceRendering)&&((He=f.debounceRendering)||Ve)(ne)}function ne(){for(var e;ne.__r=q.length;)e=q.sort(function(t,n){return t.__v.__b-n.__v.__b}),q=[],e.some(function(t){var n,s,r,o,i,c;t.__d&&(i=(o=(n=t).__v).__e,(c=n.__P)&&(s=[],(r=A({},o)).__v=o.__v+1,ge(c,o,r,n.__n,c.ownerSVGElement!==void 0,o.__h!=null?[i]:null,s,i??P(o),o.__h),Ze(s,o),o.__e!=i&&Je(o)))})}function Qe(e,t,n,s,r,o,i,c,u,$){var l,m,p,d,h,b,_,g=s&&s.__k||Ge,x=g.length;for(n.__k=[],l=0;l<t.length;l++)if((d=n.__k[l]=(d=t[l])==null||typeof d=="boolean"?null:typeof d=="string"||typeof d=="number"||typeof d=="bigint"?Y(null,d,null,null,d):Array.isArray(d)?Y(re,{children:d},null,null,null):d.__b>0?Y(d.type,d.props,d.key,null,d.__v):d)!=null){if(d.__=n,d.__b=n.__b+1,(p=g[l])===null||p&&d.key==p.key&&d.type===p.type)g[l]=void 0;else for(m=0;m<x;m++){if((p=g[m])&&d.key==p.key&&d.type===p.type){g[m]=void 0;break}p=null}ge(e,d,p=p||te,r,o,i,c,u,$),h=d.__e,(m=d.ref)&&p.ref!=m&&(_||(_=[]),p.ref&&_.push(p.ref,null,d),_.push(m,d.__c||h,d)),h!=null?(b==null&&(b=h),typeof d.type=="function"&&d.__k!=null&&d.__k===p.__k?d.__d=u=Xe(d,u,e):u=Ye(e,d,p,g,h,u),$||n.type!=="option"?typeof n.type=="function"&&(n.__d=u):e.value=""):u&&p.__e==u&&u.parentNode!=e&&(u=P(p))}for(n.__e=b,l=x;l--;)g[l]!=null&&(typeof n.type=="function"&&g[l].__e!=null&&g[l].__e==n.__d&&(n.__d=P(s,l+1)),tt(g[l],g[l]));if(_)for(l=0;l<_.length;l++)et(_[l],_[++l],_[++l])}function Xe(e,t,n){var s,r;for(s=0;s<e.__k.length;s++)(r=e.__k[s])&&(r.__=e,t=typeof r.type=="function"?Xe(r,t,n):Ye(n,r,r,e.__k,r.__e,t));return t}function Ye(e,t,n,s,r,o){var i,c,u;if(t.__d!==void 0)i=t.__d,t.__d=void 0;else if(n==null||r!=o||r.parentNode==null)e:if(o==null||o.parentNode!==e)e.appendChild(r),i=null;else{for(c=o,u=0;(c=c.nextSibling)&&u<s.length;u+=2)if(c==r)break e;e.insertBefore(r,o),i=o}return i!==void 0?i:r.nextSibling}function Ne(e,t,n){t[0]==="-"?e.setProperty(t,n):e[t]=n==null?"":typeof n!="number"||Bt.test(t)?n:n+"px"}function X(e,t,n,s,r){var o;e:if(t==="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof s=="string"&&(e.style.cssText=s=""),s)for(t in s)n&&t in n||Ne(e.style,t,"");if(n)for(t in n)s&&n[t]===s[t]||Ne(e.style,t,n[t])}else if(t[0]==="o"&&t[1]==="n")o=t!==(t=t.replace(/Capture$/,"")),t=t.toLowerCase()in e?t.toLowerCase().slice(2):t.slice(2),e.l||(e.l={}),e.l[t+o]=n,n?s||e.addEventListener(t,o?De:Oe,o):e.removeEventListener(t,o?De:Oe,o);else if(t!=="dangerouslySetInnerHTML"){if(r)t=t.replace(/xlink[H:h]/,"h").replace(/sName$/,"s");else if(t!=="href"&&t!=="list"&&t!=="form"&&t!=="tabIndex"&&t!=="download"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n!=null&&(n!==!1||t[0]==="a"&&t[1]==="r")?e.setAttribute(t,n):e.removeAttribute(t))}}function Oe(e){this.l[e.type+!1](f.event?f.event(e):e)}function De(e){this.l[e.type+!0](f.event?f.event(e):e)}function ge(e,t,n,s,r,o,i,c,u){var $,l,m,p,d,h,b,_,g,x,T,v=t.type;if(t.constructor!==void 0)return null;n.__h!=null&&(u=n.__h,c=t.__e=n.__e,t.__h=null,o=[c]),($=f.__b)&&$(t);try{e:if(typeof v=="function"){if(_=t.props,g=($=v.contextType)&&s[$.__c],x=$?g?g.props.value:$.__:s,n.__c?b=(l=t.__c=n.__c).__=l.__E:("prototype"in v&&v.prototype.render?t.__c=l=new v(_,x):(t.__c=l=new Z(_,x),l.constructor=v,l.render=jt),g&&g.sub(l),l.props=_,l.state||(l.state={}),l.context=x,l.__n=s,m=l.__d=!0,l.__h=[]),l.__s==null&&(l.__s=l.state),v.getDerivedStateFromProps!=null&&(l.__s==l.state&&(l.__s=A({},l.__s)),A(l.__s,v.getDerivedStateFromProps(_,l.__s))),p=l.props,d=l.state,m)v.getDerivedStateFromProps==null&&l.componentWillMount!=null&&l.componentWillMount(),l.componentDidMount!=null&&l.__h.push(l.componentDidMount);else{if(v.getDerivedStateFromProps==null&&_!==p&&l.componentWillReceiveProps!=null&&l.componentWillReceiveProps(_,x),!l.__e&&l.shouldComponentUpdate!=null&&l.shouldComponentUpdate(_,l.__s,x)===!1||t.__v===n.__v){l.props=_,l.state=l.__s,t.__v!==n.__v&&(l.__d=!1),l.__v=t,t.__e=n.__e,t.__k=n.__k,t.__k.forEach(function(D){D&&(D.__=t)}),l.__h.length&&i.push(l);break e}l.componentWillUpdate!=null&&l.componentWillUpdate(_,l.__s,x),l.componentDidUpdate!=null&&l.__h.push(function(){l.componentDidUpdate(p,d,h)})}l.context=x,l.props=_,l.state=l.__s,($=f.__r)&&$(t),l.__d=!1,l.__v=t,l.__P=e,$=l.render(l.props,l.state,l.context),l.state=l.__s,l.getChildContext!=null&&(s=A(A({},s),l.getChildContext())),m||l.getSnapshotBeforeUpdate==null||(h=l.getSnapshotBeforeUpdate(p,d)),T=$!=null&&$.type===re&&$.key==null?$.props.children:$,Qe(e,Array.isArray(T)?T:[T],t,n,s,r,o,i,c,u),l.base=t.__e,t.__h=null,l.__h.length&&i.push(l),b&&(l.__E=l.__=null),l.__e=!1}else o==null&&t.__v===n.__v?(t.__k=n.__k,t.__e=n.__e):t.__e=qt(n.__e,t,n,s,r,o,i,u);($=f.diffed)&&$(t)}catch(D){t.__v=null,(u||o!=null)&&(t.__e=c,t.__h=!!u,o[o.indexOf(c)]=null),f.__e(D,t,n)}}function Ze(e,t){f.__c&&f.__c(t,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(s){s.call(n)})}catch(s){f.__e(s,n.__v)}})}function qt(e,t,n,s,r,o,i,c){var u,$,l,m=n.props,p=t.props,d=t.type,h=0;if(d==="svg"&&(r=!0),o!=null){for(;h<o.length;h++)if((u=o[h])&&(u===e||(d?u.localName==d:u.nodeType==3))){e=u,o[h]=null;break}}if(e==null){if(d===null)return document.createTextNode(p);e=r?document.createElementNS("http://www.w3.org/2000/svg",d):document.createElement(d,p.is&&p),o=null,c=!1}if(d===null)m===p||c&&e.data===p||(e.data=p);else{if(o=o&&oe.call(e.childNodes),$=(m=n.props||te).dangerouslySetInnerHTML,l=p.dangerouslySetInnerHTML,!c){if(o!=null)for(m={},h=0;h<e.attributes.length;h++)m[e.attributes[h].name]=e.attributes[h].value;(l||$)&&(l&&($&&l.__html==$.__html||l.__html===e.innerHTML)||(e.innerHTML=l&&l.__html||""))}if((function(b,_,g,x,T){var v;for(v in g)v==="children"||v==="key"||v in _||X(b,v,null,g[v],x);for(v in _)T&&typeof _[v]!="function"||v==="children"||v==="key"||v==="value"||v==="checked"||g[v]===_[v]||X(b,v,_[v],g[v],x)})(e,p,m,r,c),l)t.__k=[];else if(h=t.props.children,Qe(e,Array.isArray(h)?h:[h],t,n,s,r&&d!=="foreignObject",o,i,o?o[0]:n.__k&&P(n,0),c),o!=null)for(h=o.length;h--;)o[h]!=null&&Ue(o[h]);c||("value"in p&&(h=p.value)!==void 0&&(h!==e.value||d==="progress"&&!h)&&X(e,"value",h,m.value,!1),"checked"in p&&(h=p.checked)!==void 0&&h!==e.checked&&X(e,"checked",h,m.checked,!1))}return e}function et(e,t,n){try{typeof e=="function"?e(t):e.current=t}catch(s){f.__e(s,n)}}function tt(e,t,n){var s,r;if(f.unmount&&f.unmount(e),(s=e.ref)&&(s.current&&s.current!==e.__e||et(s,null,t)),(s=e.__c)!=null){if(s.componentWillUnmount)try{s.componentWillUnmount()}catch(o){f.__e(o,t)}s.base=s.__P=null}if(s=e.__k)for(r=0;r<s.length;r++)s[r]&&tt(s[r],t,typeof e.type!="function");n||e.__e==null||Ue(e.__e),e.__e=e.__d=void 0}function jt(e,t,n){return this.constructor(e,n)}function ae(e,t,n){var s,r,o;f.__&&f.__(e,t),r=(s=typeof n=="function")?null:n&&n.__k||t.__k,o=[],ge(t,e=(!s&&n||t).__k=Ke(re,null,[e]),r||te,te,t.ownerSVGElement!==void 0,!s&&n?[n]:r?null:t.firstChild?oe.call(t.childNodes):null,o,!s&&n?n:r?r.__e:t.firstChild,s),Ze(o,e)}oe=Ge.slice,f={__e:function(e,t){for(var n,s,r;t=t.__;)if((n=t.__c)&&!n.__)try{if((s=n.constructor)&&s.getDerivedStateFromError!=null&&(n.setState(s.getDerivedStateFromError(e)),r=n.__d),n.componentDidCatch!=null&&(n.componentDidCatch(e),r=n.__d),r)return n.__E=n}catch(o){e=o}throw e}},je=0,Z.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!==this.state?this.__s:this.__s=A({},this.state),typeof e=="function"&&(e=e(A({},n),this.props)),e&&A(n,e),e!=null&&this.__v&&(t&&this.__h.push(t),Re(this))},Z.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Re(this))},Z.prototype.render=re,q=[],Ve=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,ne.__r=0,zt=0;var j,M,Pe,se=0,fe=[],Le=f.__b,Ie=f.__r,Fe=f.diffed,We=f.__c,ze=f.unmount;function le(e,t){f.__h&&f.__h(M,e,se||t),se=0;var n=M.__H||(M.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function S(e){return se=1,Vt(nt,e)}function Vt(e,t,n){var s=le(j++,2);return s.t=e,s.__c||(s.__=[n?n(t):nt(void 0,t),function(r){var o=s.t(s.__[0],r);s.__[0]!==o&&(s.__=[o,s.__[1]],s.__c.setState({}))}],s.__c=M),s.__}function ie(e,t){var n=le(j++,3);!f.__s&&ve(n.__H,t)&&(n.__=e,n.__H=t,M.__H.__h.push(n))}function C(e,t){var n=le(j++,4);!f.__s&&ve(n.__H,t)&&(n.__=e,n.__H=t,M.__h.push(n))}function O(e){return se=5,Gt(function(){return{current:e}},[])}function Gt(e,t){var n=le(j++,7);return ve(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function Ut(){fe.forEach(function(e){if(e.__P)try{e.__H.__h.forEach(ee),e.__H.__h.forEach(_e),e.__H.__h=[]}catch(t){e.__H.__h=[],f.__e(t,e.__v)}}),fe=[]}f.__b=function(e){M=null,Le&&Le(e)},f.__r=function(e){Ie&&Ie(e),j=0;var t=(M=e.__c).__H;t&&(t.__h.forEach(ee),t.__h.forEach(_e),t.__h=[])},f.diffed=function(e){Fe&&Fe(e);var t=e.__c;t&&t.__H&&t.__H.__h.length&&(fe.push(t)!==1&&Pe===f.requestAnimationFrame||((Pe=f.requestAnimationFrame)||function(n){var s,r=function(){clearTimeout(o),Be&&cancelAnimationFrame(s),setTimeout(n)},o=setTimeout(r,100);Be&&(s=requestAnimationFrame(r))})(Ut)),M=void 0},f.__c=function(e,t){t.some(function(n){try{n.__h.forEach(ee),n.__h=n.__h.filter(function(s){return!s.__||_e(s)})}catch(s){t.some(function(r){r.__h&&(r.__h=[])}),t=[],f.__e(s,n.__v)}}),We&&We(e,t)},f.unmount=function(e){ze&&ze(e);var t=e.__c;if(t&&t.__H)try{t.__H.__.forEach(ee)}catch(n){f.__e(n,t.__v)}};var Be=typeof requestAnimationFrame=="function";function ee(e){var t=M;typeof e.__c=="function"&&e.__c(),M=t}function _e(e){var t=M;e.__c=e.__(),M=t}function ve(e,t){return!e||e.length!==t.length||t.some(function(n,s){return n!==e[s]})}function nt(e,t){return typeof t=="function"?t(e):t}var st=function(e,t,n,s){var r;t[0]=0;for(var o=1;o<t.length;o++){var i=t[o++],c=t[o]?(t[0]|=i?1:2,n[t[o++]]):t[++o];i===3?s[0]=c:i===4?s[1]=Object.assign(s[1]||{},c):i===5?(s[1]=s[1]||{})[t[++o]]=c:i===6?s[1][t[++o]]+=c+"":i?(r=e.apply(c,st(e,c,n,["",null])),s.push(r),c[0]?t[0]|=2:(t[o-2]=0,t[o]=r)):s.push(c)}return s},qe=new Map,a=function(e){var t=qe.get(this);return t||(t=new Map,qe.set(this,t)),(t=st(this,t.get(e)||(t.set(e,t=(function(n){for(var s,r,o=1,i="",c="",u=[0],$=function(p){o===1&&(p||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?u.push(0,p,i):o===3&&(p||i)?(u.push(3,p,i),o=2):o===2&&i==="..."&&p?u.push(4,p,0):o===2&&i&&!p?u.push(5,0,!0,i):o>=5&&((i||!p&&o===5)&&(u.push(o,0,i,r),o=6),p&&(u.push(o,p,0,r),o=6)),i=""},l=0;l<n.length;l++){l&&(o===1&&$(),$(l));for(var m=0;m<n[l].length;m++)s=n[l][m],o===1?s==="<"?($(),u=[u],o=3):i+=s:o===4?i==="--"&&s===">"?(o=1,i=""):i=s+i[0]:c?s===c?c="":i+=s:s==='"'||s==="'"?c=s:s===">"?($(),o=1):o&&(s==="="?(o=5,r=i,i=""):s==="/"&&(o<5||n[l][m+1]===">")?($(),o===3&&(u=u[0]),o=u,(u=u[0]).push(2,0,o),o=0):s===" "||s==="	"||s===`
`||s==="\r"?($(),o=2):i+=s),o===3&&i==="!--"&&(o=4,u=u[0])}return $(),u})(e)),t),arguments,[])).length>1?t:t[0]}.bind(Ke);var Kt={shield:"M12 3l7 3v5c0 5-3 8-7 10-4-2-7-5-7-10V6zM9 12l2 2 4-4",warning:"M12 4l9 16H3zM12 10v4M12 17v.1",book:"M12 6c-2-1.5-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5c-3-.5-6 0-8 1.5zv13.5",sliders:"M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",chat:"M4 5h16v11H10l-4 4v-4H4z",phone:"M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",bot:"M6 8h12a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V9a1 1 0 0 1 1-1zM12 8V4M9 12v2M15 12v2",lock:"M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",close:"M6 6l12 12M18 6L6 18",plus:"M12 5v14M5 12h14",back:"M15 5l-7 7 7 7",forward:"M9 5l7 7-7 7",first:"M18 5l-7 7 7 7M6 5v14",last:"M6 5l7 7-7 7M18 5v14",tick:"M5 13l4 4L19 7",pause:"M9 5v14M15 5v14",clock:"M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2",screen:"M4 5h16v11H4zM9 20h6M12 16v4",save:"M12 4v11M7 11l5 5 5-5M5 20h14",notes:"M5 4h14v16H5zM5 9.5h14M5 15h14M11 4v16",chart:"M4 4v16h16M7 15l4-5 3 3 5-7",crown:"M4 18L3 7l5 4 4-6 4 6 5-4-1 11z"},H=(e,t)=>`${e} ${t}${e===1?"":"s"}`,y=(...e)=>e.filter(Boolean).join(" "),ot=e=>[e.slice(0,-1).join(", "),...e.slice(-1)].filter(Boolean).join(" and ");function w({name:e}){return a`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Kt[e]} /></svg>`}function ce({icon:e,label:t,onClick:n,kind:s}){return a`<button class=${y("tool",s)} aria-label=${t} onClick=${n}>
    <${w} name=${e} /><span>${t}</span>
  </button>`}function be({person:e,name:t,team:n,hue:s}){let r=e?.kind==="bot"&&!n?a`<${w} name="bot" />`:[...t][0].toUpperCase();return a`<span class=${y("avatar",n?`team-${n.slice(-1)}`:s&&"tinted")}
    style=${s&&{"--hue":String(s)}} aria-hidden="true">${r}</span>`}function ye({team:e}){return a`<${be} name=${e.slice(-1)} team=${e} />`}function R({text:e}){return e.split(/((?:10|[2-9JQKA])[♥♦])/).map((t,n)=>n%2?a`<span class="red-text">${t}</span>`:t)}function ue({kind:e,children:t}){let n=O();return C(()=>n.current.focus({preventScroll:!0}),[]),a`<h1 class=${e} ref=${n} tabindex="-1">${t}</h1>`}function L({title:e,onClose:t,kind:n,tool:s,children:r}){let o=O();return C(()=>{let[u,$]=[o.current,document.activeElement];return u.showModal(),u.querySelector(".quiet").focus(),()=>{u.close(),$?.focus()}},[]),a`<dialog ref=${o} class=${n} aria-label=${e} onCancel=${u=>{u.preventDefault(),t()}} onClick=${u=>u.target===o.current&&t()}>
    <div class="dialog-head">
      <h2>${e}</h2>
      ${s}
      <button class="quiet" aria-label="Close" onClick=${t}><${w} name="close" /></button>
    </div>
    <div class="dialog-body" tabindex="0">${r}</div>
  </dialog>`}function Jt(e){let[t]=S(()=>matchMedia(e)),[n,s]=S(t.matches);return ie(()=>(t.onchange=()=>s(t.matches),()=>t.onchange=null),[]),n}function rt(e){let t=Jt("(prefers-color-scheme: dark)");document.documentElement.dataset.theme=e==="auto"?t?"dark":"light":e}function pe({words:e}){return a`<span class="words">${e.map(t=>a`<b>${t}</b> `)}</span>`}function at({rules:e,onClose:t}){return a`<${L} title=${`How to play ${e.title}`} onClose=${t}>
    <ol class="basics">${e.basics.map(n=>a`<li>${n}</li>`)}</ol>
    <h3>At this table</h3>
    <dl class="facts">${e.options.map(([n,s])=>a`<dt>${n}</dt><dd>${s}</dd>`)}</dl>
  <//>`}function lt({game:e}){return a`<h3>Players and their keys</h3>
    <dl class="facts keys">
      ${e.people.map(t=>a`<dt>${t.name}</dt><dd><code>${t.fingerprint}</code> ${t.role&&a`<small>${t.role}</small>`}</dd>`)}
    </dl>
    ${e.disclosures.map(t=>a`<p>${t}</p>`)}`}function it({checks:e}){return a`<h3>Checked again afterwards</h3>
    <ul class="basics">${e.map(t=>a`<li>${t}</li>`)}</ul>`}var V=e=>e==="opened"||e==="proved";function G({findings:e}){return a`<p class=${`verdict ${e.verdict}`}>
    <${w} name=${V(e.verdict)?"shield":"warning"} /><span>${[...e.reasons,e.verdict_words].join(" ")}</span>
  </p>`}function ct({placings:e}){return a`<ol class="placings">
    ${e.map(t=>a`<li class=${y(t.has_won&&"won")}>
        ${t.has_won&&a`<${w} name="crown" />`}<span>${t.name}</span><b>${t.score}</b>
      </li>`)}
  </ol>`}var ut="";function I({warnings:e=[]}){return e.map(t=>a`<p class="banner"><${w} name="warning" /><span>${t}</span></p>`)}function Qt({seat:e}){let{substitute:t}=e;return a`<li class=${y(e.has_won&&"won")}>
    <span class="names">
      <span>
        <bdi>${e.name}</bdi>
        ${e.has_won&&a` <${w} name="crown" /><span class="unseen">, a winner</span>`}
        ${e.note&&a` <small>${e.note}</small>`}
      </span>
      <small><code>${e.fingerprint}</code></small>
      ${t&&a`<small>then ${t.name}, ${t.role} <code>${t.fingerprint}</code></small>`}
    </span>
    <b>${e.score}</b>
  </li>`}function pt({files:e,linkTo:t}){let n=(s,r)=>{let o=()=>{ut=r};return a`<a class="button" href=${r} aria-label=${`Replay ${s.name}`} onClick=${o}>Replay</a>`};return a`<ul class="files">
    ${e.map(s=>a`<li key=${s.number}>
        <${w} name=${V(s.verdict)?"shield":"warning"} />
        <span class="names"><b>${s.name}</b><small>Verdict: ${s.verdict}. ${s.words}</small></span>
        ${t&&n(s,t(s.number))}
      </li>`)}
  </ul>`}function Xt({game:e,linkTo:t}){return a`<section class="panel ruling">
    <div>
      <h2>${e.headline}</h2>
      ${e.house_rules.length>0&&a`<small>House rules: ${e.house_rules.join("; ")}</small>`}
    </div>
    <ol class="placings">${e.seats.map(n=>a`<${Qt} seat=${n} />`)}</ol>
    ${e.reasons.map(n=>a`<p>${n}</p>`)}
    <${I} warnings=${e.warnings} />
    ${e.words.map(n=>a`<p><small>Table words</small> <${pe} words=${n} /></p>`)}
    <h3>From ${H(e.files.length,"record")}</h3>
    <${pt} files=${e.files} linkTo=${t} />
  </section>`}function dt({rulings:e,linkTo:t,children:n}){let{games:s,damaged:r,faults:o}=e;return C(()=>{document.title="Rulings \xB7 p2pfish",[...document.querySelectorAll(".files a")].find(c=>c.getAttribute("href")===ut)?.focus()},[]),a`<div class="rulings">
    <header class="bar">
      <${ue} kind="brand">${s.length?`Rulings on ${H(s.length,"game")}`:"No rulings"}<//>
      ${n&&a`<nav aria-label="Rulings">${n}</nav>`}
    </header>
    <main>
      <${I} warnings=${o} />
      ${s.map(i=>a`<${Xt} game=${i} linkTo=${t} />`)}
      ${r.length>0&&a`<section class="panel"><h2>In no ruling</h2><${pt} files=${r} /></section>`}
    </main>
  </div>`}function $t({href:e}){return a`<a class="button tool" href=${e} aria-label="Back"><${w} name="back" /><span>Back</span></a>`}var ft={C:{word:"clubs",path:"M10 .6a4.5 4.5 0 0 0-3.9 6.7A4.5 4.5 0 1 0 9.2 13.6c-.2 2.6-1 4.4-2.7 5.8h7c-1.7-1.4-2.5-3.2-2.7-5.8a4.5 4.5 0 1 0 3.1-6.3A4.5 4.5 0 0 0 10 .6z"},D:{word:"diamonds",path:"M10 0c2.2 3.6 4.8 6.9 8 10-3.2 3.1-5.8 6.4-8 10-2.2-3.6-4.8-6.9-8-10 3.2-3.1 5.8-6.4 8-10z"},H:{word:"hearts",path:"M10 19.4C7.5 15 .8 11.3.8 6.1A4.8 4.8 0 0 1 10 4.3a4.8 4.8 0 0 1 9.2 1.8c0 5.2-6.7 8.9-9.2 13.3z"},S:{word:"spades",path:"M10 .2C7.6 4.3 1.2 7.5 1.2 12a4.2 4.2 0 0 0 8 1.9c-.2 2.5-1 4.2-2.7 5.6h7c-1.7-1.4-2.5-3.1-2.7-5.6a4.2 4.2 0 0 0 8-1.9c0-4.5-6.4-7.7-8.8-11.8z"}},Yt="M10 1l2.7 6 6.5.7-4.9 4.4 1.4 6.4L10 15.2l-5.7 3.3 1.4-6.4L.8 7.7 7.3 7z",Zt={T:"10",J:"jack",Q:"queen",K:"king",A:"ace"},U=e=>[[36,e],[64,e]],de=[...U(26),...U(114)],ke=[...de,...U(70)],ht=[...de,...U(56),...U(84)],en={2:[[50,26],[50,114]],3:[[50,26],[50,70],[50,114]],4:de,5:[...de,[50,70]],6:ke,7:[...ke,[50,48]],8:[...ke,[50,48],[50,92]],9:[...ht,[50,70]],T:[...ht,[50,41],[50,99]]},W=e=>e==="RJ"||e==="BJ",$e=e=>e==="RJ"||"DH".includes(e[1])?"red":"black",K=e=>e==="T"?"10":e,_t=e=>W(e)?Yt:ft[e[1]].path;function gt(e){return W(e)?`${$e(e)} joker`:`${Zt[e[0]]??e[0]} of ${ft[e[1]].word}`}function F({code:e,x:t,y:n,size:s,turn:r=0,kind:o}){let i=`translate(${t} ${n}) rotate(${r}) scale(${s/20}) translate(-10 -10)`;return a`<path class=${`${o??""} ${e==="RJ"?"hollow":""}`} d=${_t(e)} transform=${i} />`}function mt({code:e}){return W(e)?a`<g class="index">
      <${F} code=${e} x=${13} y=${15} size=${18} />
      ${[..."JOKER"].map((t,n)=>a`<text class="small" x="13" y=${37+12*n}>${t}</text>`)}
    </g>`:a`<g class="index">
    <text class=${e[0]==="T"?"ten":""} x="13" y="25">${K(e[0])}</text>
    <${F} code=${e} x=${13} y=${38} size=${16} />
  </g>`}function z({code:e}){if(!e)return a`<span class="card back" />`;let t=W(e)||"JQK".includes(e[0]),n=en[e[0]]??[];return a`<span class=${`card ${$e(e)}`} data-card=${e} role="img"
    aria-label=${gt(e)}>
    ${t&&a`<span class=${`picture picture-${e}`} />`}
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <${mt} code=${e} />
      <g class="detail">
        <g transform="rotate(180 50 70)"><${mt} code=${e} /></g>
        ${e[0]==="A"&&a`<${F} code=${e} x=${50} y=${70} size=${48} />`}
        ${n.map(([s,r])=>a`<${F} code=${e} x=${s} y=${r} size=${n.length>8?17:20} turn=${r>70?180:0} />`)}
      </g>
      ${!t&&a`<${F} kind="bold" code=${e} x=${63} y=${98} size=${52} />`}
    </svg>
  </span>`}function N({code:e}){return a`<span class=${`chip ${$e(e)}`} data-card=${e} role="img" aria-label=${gt(e)}>
    ${W(e)?e[0]:K(e[0])}
    <svg viewBox="0 0 20 20" aria-hidden="true"><${F} code=${e} x=${10} y=${10} size=${20} /></svg>
  </span>`}function vt({rank:e}){return a`<span class="chip black">${e==="joker"?"\u2605":K(e)}</span>`}function bt({cards:e}){let[t,n]=[e[0],e[e.length-1]],s=W(n)?t[0]:`${K(t[0])}\u2013${K(n[0])}`;return a`<span class=${`set-label ${$e(n)}`} aria-hidden="true">
    ${s}<svg viewBox="0 0 20 20"><path d=${_t(n)} /></svg>
  </span>`}var tn=4,xe=(e,t)=>e.teams&&e.rules.team_names?.[e.teams[t]];function we(e,t){let n=e.hands[t]??[];return[...n,...Array(Math.max(e.counts[t]-n.length,0)).fill(null)]}function B({game:e,board:t,seat:n}){return a`<${be} name=${t.names[n]} team=${xe(e,n)} hue=${160+63*n} />`}function yt({game:e,board:t,seat:n,view:s,near:r}){let[o,i,c]=[t.names[n],t.counts[n],xe(e,n)],u=e.people.find(g=>g.name===o),[$,l]=[t.gone.includes(n),n===s.turn],m=s.target?.(n),p=$?"gone":s.trouble?.(o),d=u?.run_by&&`${u.run_by}'s ${u.kind}`,h=n===s.you?["you",c].filter(Boolean).join(" \xB7 "):d||c,b=c&&c===xe(e,r??1),_=y("seat",n===r&&"near",b&&"ally",l&&"on-turn",$&&"gone");return a`<div class=${_} role="group" aria-label=${[o,c,l&&"on turn"].filter(Boolean).join(", ")}>
    <${B} ...${{game:e,board:t,seat:n}} />
    <b class="name" title=${o}><bdi>${o}</bdi></b>
    <small class=${p?"trouble":"about"}>${p||h}</small>
    <div class="holding" data-place=${n===r?null:`seat-${n}`}>
      ${n!==r&&a`<span class="backs">${Array(Math.min(i,tn)).fill(a`<i />`)}</span>`}
      <span class="tally">${H(i,"card")}</span>
      ${!c&&a`<span class="tally score" data-place=${`books-${n}`}>${H(t.scores[n],e.rules.point)}</span>`}
    </div>
    ${!c&&a`<span class="books">${t.books[n].map(g=>a`<${vt} rank=${g[0][0]} />`)}</span>`}
    ${n!==r&&s.isOpen?.(n)&&a`<div class="open-hand" data-hand=${`seat-${n}`}>
      ${we(t,n).map(g=>g?a`<${N} key=${g} code=${g} />`:a`<span class="chip unknown">?</span>`)}
    </div>`}
    ${m&&a`<button class=${y("target",m.isReady&&"ready")} aria-label=${m.label}
        aria-pressed=${String(m.isPicked)} onClick=${m.pick} />`}
  </div>`}var Me={y:["\u25CF","must"],m:["?","may"],n:["","can't"]},kt=({letter:e})=>a`<span class=${`mark ${e}`}><span aria-hidden="true">${Me[e][0]}</span></span>`;function nn({game:e,board:t,notebook:n,owner:s}){let r=Object.entries(n).map(([c,u])=>({group:e.groups[Number(c)],rows:u.split(" ")})),o=({rows:c})=>c.filter(u=>u[s]==="y").length,i=(c,u)=>a`<tr>
    <th scope="row">${c}</th>
    ${[...u].map($=>a`<td><${kt} letter=${$} /><span class="unseen">${Me[$][1]}</span></td>`)}
  </tr>`;return a`<p class="legend">
      ${Object.entries(Me).map(([c,[,u]])=>a`<span><${kt} letter=${c} />${u}</span>`)}
      <small>In a row such as “${r[0]?.group.name}”, it means at least one of them.</small>
    </p>
    <table class="notebook">
      <thead><tr>
        <td />
        ${t.names.map((c,u)=>a`<th scope="col"><${B} ...${{game:e,board:t,seat:u}} /><bdi>${c}</bdi></th>`)}
        ${!e.teams&&a`<th scope="col">Pond</th>`}
      </tr></thead>
      ${r.sort((c,u)=>o(u)-o(c)).map(({group:c,rows:[u,...$]})=>a`<tbody key=${c.name}>
            ${i(c.name,u)}
            ${$.map((l,m)=>i(a`<${N} code=${c.cards[m]} />`,l))}
          </tbody>`)}
    </table>`}function xt({title:e="Notebook",onClose:t,children:n,...s}){return a`<${L} title=${e} kind="notes" onClose=${t}>${n}<${nn} ...${s} /><//>`}var wt=220,sn=45,on=300;function Se(e,t){let n=t&&document.querySelector(`[data-hand="${e}"] [data-card="${t}"]`),r=(n||document.querySelector(`[data-place="${e}"]`))?.getBoundingClientRect();return r?.width?{x:r.x+r.width/2,y:r.y+r.height/2,own:n}:null}function rn(e,t,n,s){let r=document.body.appendChild(document.createElement("div"));r.className="flier",r.setAttribute("aria-hidden","true"),ae(a`<${z} code=${e} />`,r);let o=({x:c,y:u})=>({transform:`translate(${c}px, ${u}px) translate(-50%, -50%)`}),i=r.animate([o(t),o(n)],{duration:wt,delay:s,easing:"ease-out",fill:"both"});i.onfinish=i.oncancel=()=>r.remove(),n.own?.animate([{opacity:0},{opacity:0}],wt+s)}function Ce(e,t=n=>!0){if(matchMedia("(prefers-reduced-motion: reduce)").matches)return;let n=e.flatMap(s=>s.cards.map((r,o)=>{let i=s.private_to===null||t(s.private_to)?r:null,c=Math.min(o*sn,on);return{card:i,flight:s,delay:c,from:Se(s.source,i)}}));requestAnimationFrame(()=>{for(let{card:s,flight:r,delay:o,from:i}of n){let c=i??Se(r.source),u=Se(r.goal,s);c&&u&&rn(s,c,u,o)}})}function Te(e){let t=e.length-1;for(;t>0&&!e[t].starts;)t--;return e.slice(Math.max(t,0))}function Mt({shown:e}){let t=([n,s,r])=>a`<span class=${y(s!==r&&"misnamed")}>
    <${N} code=${n} /><b>${s}</b>${s!==r&&a`<s><span class="unseen">not </span>${r}</s>`}
  </span>`;return a`<div class="declaration"><p>${e.gist}</p><div class="shown">${e.cards.map(t)}</div></div>`}var[Tt,an,ln]=[44,7,4],[St,cn]=[22,72],[Ct,un]=[1.4,.46],pn=.85;function dn(e,t){let n=new Map;for(let[s,r]of t.entries()){let o=e.groups.find(i=>r&&i.cards.includes(r))?.name??Math.floor(s/6);n.set(o,[...n.get(o)??[],r])}return[...n]}function $n(e,t,n){let[s,r]=[0,0];for(let o of e){let i=Math.max(t*(1+un*(o-1)),Tt);if(i>n-1)return Number.POSITIVE_INFINITY;i>r&&([s,r]=[s+1,n-1]),r-=i+an}return s}function hn(e,t){let n={width:St,worth:0};for(let s=St;s*Ct<=t.height;s++){let r=$n(e,s,t.width),[o,i]=[r*(Math.max(s*Ct,Tt)+ln),s*pn**r];o<=t.height&&i>n.worth&&(n={width:s,worth:i})}return n.width}function Et({game:e,board:t,seat:n,view:s}){let r=O(null),[o,i]=S({width:0,height:0});C(()=>{let p=r.current,d=()=>i({width:p.clientWidth,height:p.clientHeight}),h=new ResizeObserver(()=>requestAnimationFrame(d));return h.observe(p),d(),()=>h.disconnect()},[]);let c=!s.isOpen||s.isOpen(n),u=dn(e,c?we(t,n):Array(t.counts[n]).fill(null)),$=hn(u.map(([,p])=>p.length),o),l=([p,d])=>{let h=d[0]?s.group?.(d[0]):null,b=d.map((_,g)=>a`<${z} key=${_??g} code=${_} />`);return a`<li key=${p} class=${y(h?.isPicked&&"picked")}>
      ${h?a`<button aria-pressed=${String(h.isPicked)} onClick=${h.pick}>${b}</button>`:a`<span>${b}</span>`}
    </li>`},m=n===s.you?"Your hand":`${t.names[n]}'s hand`;return a`<div class="hand-space" ref=${r} data-place=${`seat-${n}`} data-hand=${`seat-${n}`}>
    <ul class=${y("hand",$<cn&&"bold-cards")} aria-label=${m}
      style=${{"--card":`${$}px`}}>${u.map(l)}</ul>
  </div>`}function mn({board:e}){return a`<div class="stock pond">
    <span class=${y("pile",!e.pond&&"dry")} data-place="pond">
      ${Array(Math.min(Math.ceil(e.pond/8),4)).fill(a`<${z} />`)}
    </span>
    <span class="caption">${e.pond?`Pond: ${H(e.pond,"card")}`:"The pond is dry"}</span>
    <span class="discards" data-place="discards">
      ${e.discards.length>0&&a`<span>Discarded</span>`}
      ${e.discards.map(t=>a`<${N} code=${t} />`)}
    </span>
  </div>`}function fn({game:e,board:t,you:n}){let[s,r]=[e.rules.team_names??[],e.teams??[]],o=c=>a`<span class="side">
    <${ye} team=${c} />
    <span><span class="long">${c} </span>${s[r[n]]===c&&"(yours)"}</span>
    <b>${t.scores[r.indexOf(s.indexOf(c))]}</b>
  </span>`,i=(c,u)=>{let $=t.declared[u],l=$===void 0?"in play":$===null?"nobody scored":`won by ${s[$]}`;return a`<li class=${y("set",$!==void 0&&"taken")} data-place=${`set-${u}`}
      title=${`${c.name}: ${l}`}>
      <${bt} cards=${c.cards} />
      <span class="unseen">${c.name}: ${l}</span>
      ${$===null&&a`<span class="avatar" aria-hidden="true"><${w} name="close" /></span>`}
      ${typeof $=="number"&&a`<${ye} team=${s[$]} />`}
    </li>`};return a`<div class="stock half-suits">
    <div class="sides" data-place="pond">${[...s].sort().map(o)}</div>
    <ul aria-label="Half-suits">${e.groups.map(i)}</ul>
  </div>`}function _n(e){let t=e.length<3?0:e.length<6?1:2,n=e.length-t;return{left:e.slice(0,t),top:e.slice(t,n),right:e.slice(n)}}function At({game:e,board:t,near:n,view:s,told:r,prompt:o,wants:i}){let c=t.names.length,u=Array.from({length:c},(m,p)=>((n??0)+p)%c).filter(m=>m!==n),$=m=>a`<${yt} key=${m} ...${{game:e,board:t,view:s,near:n}} seat=${m} />`,l=[e.teams&&"with-teams",n===null&&"handless",i&&e.rules.asks_for_cards&&"by-card"];return a`<div class=${y("felt",`around-${u.length}`,...l)}>
    <div class="told">${r}</div>
    ${o}
    ${n!==null&&a`<${Et} ...${{game:e,board:t,view:s}} seat=${n} />`}
    ${i}
    <div class="company">
      <div class="others">
        ${Object.entries(_n(u)).map(([m,p])=>a`<div class=${`zone ${m}`}>${p.map($)}</div>`)}
      </div>
      ${e.teams?a`<${fn} ...${{game:e,board:t}} you=${s.you} />`:a`<${mn} board=${t} />`}
      ${n!==null&&$(n)}
    </div>
  </div>`}var[he,Ee,Ht]=[600,160,6],Rt=[["missed","Sure catches missed"],["late","Declared late"],["guessed","Guessed"]];function gn({game:e,steps:t,course:n,go:s}){let r=Math.max(1,...n.lines.map(p=>p.reduce((d,h)=>Math.max(d,Math.abs(h)),0))),o=e.teams?-r:0,i=p=>p/Math.max(t.length-1,1)*he,c=p=>Ht+(r-p)/(r-o)*(Ee-2*Ht),u=(p,d)=>p.map((h,b)=>`${i(b)},${c(d(h))}`).join(" "),$=e.rules.team_names??[],l=e.teams?[Math.max,Math.min].map((p,d)=>a`<polygon class=${`team-${$[d].slice(-1)}`}
          points=${`0,${c(0)} ${u(n.lines[0],h=>p(h,0))} ${he},${c(0)}`} />`):n.lines.map((p,d)=>a`<polyline style=${{"--hue":String(160+63*d)}} points=${u(p,h=>h)} />`),m=p=>{let d=p.currentTarget.getBoundingClientRect();s(Math.round((p.clientX-d.left)/d.width*(t.length-1)))};return a`<figure class="course">
    <figcaption>${n.title}</figcaption>
    <small>${e.teams?`${$[0]} by ${r}`:r}</small>
    <svg viewBox=${`0 0 ${he} ${Ee}`} preserveAspectRatio="none" role="img" aria-label=${n.title} onClick=${m}>
      <line x1="0" x2=${he} y1=${c(0)} y2=${c(0)} />
      ${t.map((p,d)=>!!p.notes?.length&&a`<line class="noted" x1=${i(d)} x2=${i(d)} y1="0" y2=${Ee} />`)}
      ${l}
    </svg>
    <small>${e.teams?`${$[1]} by ${r}`:0}</small>
  </figure>`}function Nt({result:e,onNote:t,...n}){let{game:s,steps:r,go:o}=n,{board:i}=r[r.length-1],c=r.flatMap(($,l)=>($.notes??[]).map(m=>({...m,at:l,seat:$.seat}))),u=($,l)=>{let m=c.filter(d=>d.seat===l),p=Rt.slice(0,s.teams?Rt.length:1).map(([d,h])=>`${h}: ${m.filter(b=>b.kind===d).length}`);return a`<li key=${l}>
      <h3><${B} ...${{game:s,board:i,seat:l}} /><bdi>${$}</bdi></h3>
      <small>${r.some(d=>d.known?.[l])?p.join(" \xB7 "):"The record doesn't show this hand."}</small>
      ${m.map(({at:d,text:h})=>a`<button onClick=${()=>t(d)}><small>Step ${d+1}</small><span><${R} text=${h} /></span></button>`)}
    </li>`};return a`<section class="recap panel" aria-label="Summary">
    <h2>${e}</h2>
    <${gn} ...${n} />
    <button class="primary" onClick=${()=>o(0)}>Step through the game</button>
    <p class="muted">A move is judged by what its player could know.</p>
    <ul>${i.names.map(u)}</ul>
  </section>`}var J=-1,me=e=>e?.map(t=>a`<p><${R} text=${t} /></p>`);function vn({steps:e,at:t,go:n}){let s=O(null);return C(()=>{let r=s.current,o=r.children[t],i=o.offsetTop-r.scrollTop;(i<0||i+o.offsetHeight>r.clientHeight)&&(r.scrollTop=o.offsetTop-r.clientHeight/2),r.contains(document.activeElement)&&o.querySelector("button")?.focus({preventScroll:!0})},[t]),a`<ol class="scroller moves" ref=${s} aria-label="Moves">
    ${e.map((r,o)=>a`<li class=${y(r.starts&&"starts",r.kind,r.notes?.length&&"overlooked")}>
        <button tabindex=${o===t?0:-1} aria-current=${o===t?"step":null} onClick=${()=>n(o)}>
          <small title="Its round">${r.round}</small>
          <span><${R} text=${r.text} />${r.notes?.[0]&&a` <b>${r.notes[0].kind==="guessed"?"A guess":"Missed chance"}</b>`}</span>
        </button>
      </li>`)}
  </ol>`}function bn({steps:e,at:t,viewer:n,onNotebook:s}){let r=e.filter((c,u)=>u<=t&&c.known).pop();if(!r)return null;let o=n===J?r.seat??0:n,i=r.known?.[o];return a`<section class="proved review">
    <h2>What ${r.board.names[o]} could have known</h2>
    <div class="scroller" role="group" aria-label="What could be known" tabindex="0">
      ${r.notes?.map(({text:c})=>a`<p class="overlooked"><b><${R} text=${c} /></b></p>`)}
      ${r.notebook&&o===r.seat&&a`<button onClick=${()=>s(r)}>Notebook</button>`}
      ${me(i)}
      ${!i?.length&&a`<p>${i?"Nothing for certain about the other hands.":"The record doesn't show this hand."}</p>`}
    </div>
  </section>`}function yn({steps:e,at:t,go:n}){let s=e.length-1;C(()=>{let o=i=>{let c={ArrowLeft:t-1,ArrowRight:t+1,Home:0,End:s}[i.key],u=i.target instanceof Element&&i.target.closest("dialog, input, select");c===void 0||i.altKey||i.metaKey||u||(i.preventDefault(),n(c))};return addEventListener("keydown",o),()=>removeEventListener("keydown",o)});let r=(o,i,c)=>a`<button aria-label=${i} title=${i} data-repeats onClick=${()=>n(c)}><${w} name=${o} /></button>`;return a`<nav class="stepper" aria-label="Steps">
    ${r("first","First step",0)}${r("back","Previous step",t-1)}
    <input type="range" aria-label="Step" min="0" max=${s} value=${t}
      onInput=${({target:o})=>n(Number(o.value))} />
    ${r("forward","Next step",t+1)}${r("last","Last step",s)}
  </nav>`}function Ot({replay:e,me:t,start:n,onStep:s,showsSummary:r}){let{game:o}=e,i=e.steps,[c,u]=S(Math.min(n,i.length-1)),[$,l]=S(J),[m,p]=S(null),d=k=>$===J||k===$,h=k=>{let E=Math.max(0,Math.min(k,i.length-1));E===c+1&&Ce(i[E].flights,d),u(E),s(E)},b=i[c],_=a`<div class=${y("exchange",b.kind==="cheat"&&"finding")} role="status">
    ${b.shown?a`<${Mt} shown=${b.shown} />`:me([b.text])}</div>`,g={isOpen:d,turn:Te(i.slice(0,c+1))[0].seat},x=e.unopened.map(k=>o.people[k].name),T=(k,E)=>k.kind==="cheat"&&a`<button onClick=${()=>h(E)}>Go to ${b.board.names[k.seat??0]}'s move, in round ${k.round}</button>`,v=k=>{h(k),p(i[k])},D=$===J?Math.max(i[0].board.names.indexOf(t),0):$;return a`<div class="stage">
      <main>${r?a`<${Nt} ...${{game:o,steps:i,go:h,onNote:v}} course=${e.course} result=${e.result} />`:a`<${At} ...${{game:o,told:_,view:g,near:D}} board=${b.board} />`}</main>
      <aside class="talk" aria-label="The record">
        <section class="summary">
          <p><b>${e.result}</b></p>
          <${G} findings=${e} />
          <${I} warnings=${e.warnings} />
          ${i.map(T)}
          <label class="field">
            <span>Show</span>
            <select onChange=${({target:k})=>l(Number(k.value))}>
              <option value=${J}>all hands</option>
              ${i[0].board.names.map((k,E)=>a`<option value=${E}>what ${k} saw</option>`)}
            </select>
          </label>
          ${x.length>0&&a`<small>The record has only the cards of ${ot(x)} that were shown in play.</small>`}
        </section>
        <section class="proved">
          <h2>Step ${c+1} of ${i.length}, round ${b.round}: what was proved</h2>
          <div class="scroller" role="group" aria-label="What was proved" tabindex="0">
            ${me(b.proved)}
            ${!b.proved.length&&a`<p>This step says nothing of hidden cards, so its signature is enough.</p>`}
          </div>
        </section>
        <${bn} ...${{steps:i,at:c,viewer:$}} onNotebook=${p} />
        <section class="log"><h2>Moves, by round <small>← and → step through them</small></h2>
          <${vn} ...${{steps:i,at:c,go:h}} /></section>
      </aside>
    </div>
    <${yn} ...${{steps:i,at:c,go:h}} />
    ${m&&a`<${xt} title=${`${m.board.names[m.seat??0]}'s notebook`} game=${o} board=${m.board}
        notebook=${m.notebook} owner=${m.seat} onClose=${()=>p(null)}>
        <p><b>As it stood before this move:</b> <${R} text=${m.text} /></p>
        ${me(m.notes?.map(({text:k})=>k))}
      <//>`}`}function Dt({replay:e,me:t="",start:n=0,onStep:s=()=>{},children:r}){let[o,i]=S(""),[c,u]=S(n===0),{game:$}=e,l=h=>{u(!1),s(h)},m=()=>i(""),p=$?`${$.rules.title} replay`:"A damaged record";ie(()=>{document.title=`${p} \xB7 p2pfish`},[p]);let d=V(e.verdict);return a`<div class="game replay">
    <header class="bar crowded">
      <${ue} kind="brand">${p}<//>
      <nav aria-label="Replay">
        ${$&&a`<${ce} icon=${d?"shield":"warning"} kind=${d?"badge":"doubtful"}
          label="Audit" onClick=${()=>i("audit")} />`}
        ${e.steps?.length>0&&a`<${ce} icon="chart" label="Summary" onClick=${()=>u(!0)} />`}
        ${$&&a`<${ce} icon="book" label="Rules" onClick=${()=>i("rules")} />`}
        ${r}
      </nav>
    </header>
    ${e.steps?.length?a`<${Ot} ...${{replay:e,me:t,start:n,showsSummary:c}} onStep=${l} />`:a`<main class="notice-page"><div class="panel"><${G} findings=${e} />
          <${I} warnings=${e.warnings} /><p>There are no moves to show.</p></div></main>`}
    ${o==="rules"&&$&&a`<${at} rules=${$.rules} onClose=${m} />`}
    ${o==="audit"&&$&&a`<${L} title=${`Verdict: ${e.verdict}`} onClose=${m}>
      <${G} findings=${e} />
      <${ct} placings=${e.placings} />
      <${it} checks=${e.checks} />
      ${$.words.length>0&&a`<h3>Table words</h3><p><${pe} words=${$.words} /></p>`}
      <${lt} game=${$} />
    <//>`}
  </div>`}var kn="button, a, summary, [type=radio], [type=checkbox]",Q=document.documentElement,Pt=0;function Lt({target:e}){return Q.classList.contains("shielded")&&e instanceof Element&&e.matches("body, dialog")}function xn({target:e,detail:t,clientX:n,clientY:s}){let r=e instanceof Element&&e.closest(kn);!r||!t||r.hasAttribute("data-repeats")||(Q.style.setProperty("--clicked-x",`${n}px`),Q.style.setProperty("--clicked-y",`${s}px`),Q.classList.add("shielded"),clearTimeout(Pt),Pt=setTimeout(()=>Q.classList.remove("shielded"),500))}function It(){addEventListener("click",e=>Lt(e)?e.stopPropagation():xn(e),!0),addEventListener("mousedown",e=>Lt(e)&&e.preventDefault(),!0)}var Ft=e=>JSON.parse(document.getElementById(e)?.textContent??"null"),Ae=Ft("rulings");function wn(){rt("auto");let e=Ae?/^#replay\/(\d+)$/.exec(location.hash)?.[1]:0,t=Ft(`replay-${e}`);return t?a`<${Dt} key=${e} replay=${t}>${Ae&&a`<${$t} href="#" />`}<//>`:a`<${dt} rulings=${Ae} linkTo=${n=>`#replay/${n}`} />`}var Wt=()=>ae(a`<${wn} />`,document.getElementById("app"));It();addEventListener("hashchange",Wt);Wt();
